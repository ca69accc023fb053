bench_packages(cairo jansson)
