// The files of this folder are linked ahead of the libraries, to keep the browser's download small.
// Each stands in for a part that few surfaces need.
#ifndef SUMI_NPM_SMALL_LACKS_H
#define SUMI_NPM_SMALL_LACKS_H

// Tells JavaScript that a part was missed, so that it loads the surface again in a whole module.
__attribute__((import_module("host"), import_name("lacks"))) void host_lacks(void);

#endif
