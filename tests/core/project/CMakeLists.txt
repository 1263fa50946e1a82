murmr_add_tests(project LINK murmr_analysis murmr_demo SQLiteCpp sqlite3)
