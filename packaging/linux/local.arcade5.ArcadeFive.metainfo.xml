<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.arcade5.ArcadeFive</id>
  <name>Arcade Five</name>
  <summary>Five arcade games in one window</summary>
  <summary xml:lang="zh-CN">一个窗口，五款街机游戏</summary>
  <summary xml:lang="zh-TW">一個視窗，五款街機遊戲</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Two shooters, a fruit-merging puzzle, snake and a brick breaker, with high scores and achievements.
      They play by keyboard, mouse, touch or game pad, in English and in Simplified and Traditional Chinese.
    </p>
    <p>A run can be sent to a friend as a file, which opens as a replay.</p>
  </description>
  <launchable type="desktop-id">arcade5.desktop</launchable>
  <provides>
    <binary>arcade5</binary>
    <mediatype>application/x-arcade5-run</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
