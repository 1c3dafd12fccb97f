#include "app/program.hpp"
#include "arcade/games/catalog.hpp"

int main(int argc, char** argv) {
    return arcade::app::run_program({argv + 1, argv + argc}, arcade::games::catalog());
}
