find_package(CLI11 REQUIRED)
murmr_add_program(murmr-cli LINK murmr_analysis murmr_coding murmr_demo murmr_live_client murmr_report CLI11::CLI11)
