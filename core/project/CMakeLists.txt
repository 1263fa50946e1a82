find_package(SQLite3 REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)
# Tests link it too, to look into files and to damage them.
add_library(murmr_sqlite INTERFACE)
target_link_libraries(murmr_sqlite INTERFACE ${SQLITECPP_LIBRARY} SQLite::SQLite3)

murmr_add_library(project PUBLIC murmr_structure murmr_temporal PRIVATE murmr_sqlite)
