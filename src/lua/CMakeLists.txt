sumi_part(lua PACKAGES lua5.4)
