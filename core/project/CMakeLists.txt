find_package(SQLite3 REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)
murmr_add_library(project PUBLIC murmr_structure murmr_temporal PRIVATE ${SQLITECPP_LIBRARY} SQLite::SQLite3)
