#include "json.h"

#include "base/base64.h"
#include "base/utf8.h"

// Frees the buffer.
static json_t *buffer_json(buffer *text)
{
    json_t *string = text->failed ? NULL : json_stringn(buffer_text(text), text->size);
    buffer_free(text);
    return string;
}

json_t *text_json(const char *text)
{
    buffer valid = {0};
    while (*text) {
        size_t length = utf8_valid_length(text);
        buffer_add(&valid, text, length);
        text += length;
        if (*text) {
            buffer_put(&valid, "\xef\xbf\xbd");
            text++;
        }
    }
    return buffer_json(&valid);
}

json_t *base64_json(const void *bytes, size_t size)
{
    buffer text = {0};
    put_base64(&text, bytes, size);
    return buffer_json(&text);
}

json_t *numbers_json(const double *numbers, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        add_item(&list, json_real(numbers[i]));
    return list;
}

json_t *texts_json(const char *const *texts, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        add_item(&list, text_json(texts[i]));
    return list;
}

static void discard(json_t **value)
{
    json_decref(*value);
    *value = NULL;
}

void add_item(json_t **array, json_t *value)
{
    if (json_array_append_new(*array, value) != 0)
        discard(array);
}

void add_field(json_t **object, const char *key, json_t *value)
{
    if (json_object_set_new(*object, key, value) != 0)
        discard(object);
}
