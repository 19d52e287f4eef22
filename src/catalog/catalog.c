#include "catalog/catalog.h"

#include <stddef.h>
#include <strings.h>

const CatalogEntry *catalog_find(const char *name) {
    for (int i = 0; i < CATALOG_COUNT; i++) {
        if (strcasecmp(CATALOG[i].name, name) == 0) {
            return &CATALOG[i];
        }
    }
    return NULL;
}
