murmr_add_program(murmr LINK murmr_shell)
set_target_properties(murmr PROPERTIES WIN32_EXECUTABLE ON)
