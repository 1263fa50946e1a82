<?xml version="1.0" encoding="UTF-8"?>
<!-- Both are SQLite files, whose header has the application id at byte 68. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-murmr-project">
    <comment>MURMR project</comment>
    <comment xml:lang="de">MURMR-Projekt</comment>
    <comment xml:lang="es">Proyecto de MURMR</comment>
    <comment xml:lang="zh_CN">MURMR 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="murmr"/>
    <glob pattern="*.murmr"/>
    <magic priority="70">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="MURM"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-murmr-pack">
    <comment>MURMR coder pack</comment>
    <comment xml:lang="de">MURMR-Kodierpaket</comment>
    <comment xml:lang="es">Paquete de codificación de MURMR</comment>
    <comment xml:lang="zh_CN">MURMR 编码包</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="murmr"/>
    <glob pattern="*.murmr-pack"/>
    <magic priority="70">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="MURP"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
