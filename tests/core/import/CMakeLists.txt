murmr_add_tests(import LINK murmr_import)
