bench_packages(epoxy)
