murmr_add_library(live_client PUBLIC murmr_live PRIVATE Qt6::Network)
