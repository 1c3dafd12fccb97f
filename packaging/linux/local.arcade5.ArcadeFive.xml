<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-arcade5-run">
    <comment>Arcade Five replay</comment>
    <comment xml:lang="zh_CN">Arcade Five 回放</comment>
    <comment xml:lang="zh_TW">Arcade Five 重播</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="arcade5"/>
    <glob pattern="*.arcade5"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="ARC5"/>
      </match>
    </magic>
  </mime-type>
  <!-- The player's own data files begin the same way, but are not runs to be watched. -->
  <mime-type type="application/vnd.sqlite3">
    <glob pattern="arcade5.*db"/>
  </mime-type>
</mime-info>
