#include "svg/templates.h"

#include <string.h>

static bool holds(const template_chain *chain, const element *node)
{
    for (int i = 0; i < chain->count; i++)
        if (chain->nodes[i] == node)
            return true;
    return false;
}

// The element that the chain's last one refers to. NULL if there is none that it can take.
static const element *next_template(const scope *at, const template_chain *chain, const char *names)
{
    const char *reference = element_attribute(chain->nodes[chain->count - 1], "href");
    const element *node = reference ? scope_find(at, reference, names) : NULL;
    if (node && holds(chain, node))
        scope_fault(at, FAULT_MALFORMED, "\"%.80s\" refers to itself", reference);
    else if (node && chain->count == MOST_TEMPLATES)
        scope_fault(at, FAULT_UNSUPPORTED, "it has more than %d templates", MOST_TEMPLATES - 1);
    else
        return node;
    return NULL;
}

template_chain find_templates(const scope *at, const char *names)
{
    template_chain chain = {{at->node}, 1};
    for (const element *node; (node = next_template(at, &chain, names));)
        chain.nodes[chain.count++] = node;
    return chain;
}

const char *template_attribute(const template_chain *chain, const char *name, bool same_kind)
{
    for (int i = 0; i < chain->count; i++) {
        const char *value = element_attribute(chain->nodes[i], name);
        if (value && (!same_kind || element_is(chain->nodes[i], chain->nodes[0]->name)))
            return value;
    }
    return NULL;
}

bool template_says(const template_chain *chain, const char *name, const char *value)
{
    const char *own = template_attribute(chain, name, false);
    return own && strcmp(own, value) == 0;
}

const char *template_transform(const template_chain *chain, const char *name)
{
    const element *node = chain->nodes[0];
    const char *styled = node->properties[SVG_TRANSFORM];
    return styled && !element_attribute(node, "transform") ? styled
                                                           : template_attribute(chain, name, false);
}
