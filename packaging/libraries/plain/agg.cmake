# Only the geometry: AGG's own build also wants a window system and fonts.
enable_language(CXX)
set(sources bezier_arc curves trans_affine vcgen_dash vcgen_stroke)
list(TRANSFORM sources REPLACE ".+" "${SOURCE}/src/agg_\\0.cpp")
include_directories(${SOURCE}/include)
install(DIRECTORY ${SOURCE}/include/ DESTINATION include/agg2)
