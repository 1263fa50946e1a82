murmr_add_program(murmr-report LINK murmr_widgets_report)
