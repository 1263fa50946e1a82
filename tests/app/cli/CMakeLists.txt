murmr_add_tests(cli LINK murmr_base)
add_dependencies(test_cli murmr-cli)
