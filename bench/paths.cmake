bench_packages(cairo)
