#include "shader/cost/machine.h"

#include <math.h>
#include <stdlib.h>

// A patch that takes more steps would stop a GPU's driver, and its cost is no longer of interest.
enum { MOST_STEPS_A_PATCH = 1 << 22 };

#define EACH_POINT for (int i = 0; i < PATCH_POINTS; i++)

static float leaf_value(const listed *item)
{
    switch (item->code) {
    case OP_CONSTANT: return (float)item->value;
    case OP_PARAMETER: return (float)((const parameter *)item->target)->value[item->component];
    case OP_IMAGE_SIZE: {
        const image_level *size = &((const image *)item->target)->raw;
        return (float)(item->component ? size->height : size->width);
    }
    default: return 0;
    }
}

bool machine_init(machine *self, const listing *program)
{
    *self = (machine){.program = program,
                      .values = calloc(program->items.count, sizeof *self->values),
                      .layers = calloc(program->layers.count, sizeof *self->layers)};
    for (value_id next = 0; self->values && next < program->items.count; next++) {
        float value = leaf_value(&program->items.items[next]);
        EACH_POINT self->values[next].at[i] = value;
    }
    return self->values && self->layers;
}

void machine_free(machine *self)
{
    free(self->values);
    free(self->layers);
}

static int index_within(float position, int count)
{
    return position > 0 ? position < (float)count ? (int)position : count - 1 : 0;
}

static float row_at(const listed *read, float row)
{
    const table *rows = read->target;
    int count = rows->rows.count;
    return count ? rows->rows.items[index_within(row, count)].v[read->component] : 0;
}

static float texel_at(const listed *read, float x, float y)
{
    const image_level *raw = &((const image *)read->target)->raw;
    if (!raw->texels)
        return 0;
    size_t at = (size_t)index_within(y, raw->height) * raw->width + index_within(x, raw->width);
    return (float)((const uint8_t *)&raw->texels[at])[read->component] / 255;
}

// Only a branch can depend on it, so the largest level does, as it is stored.
static float sample_at(const listed *read, float u, float v)
{
    const image_level *raw = &((const image *)read->target)->raw;
    bool wraps = !(read->index & SAMPLE_CLAMP);
    float x = (wraps ? u - floorf(u) : u) * (float)raw->width - 0.5F, left = floorf(x);
    float y = (wraps ? v - floorf(v) : v) * (float)raw->height - 0.5F, bottom = floorf(y);
    float sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        float at_x = left + (float)(corner & 1), at_y = bottom + (float)(corner >> 1);
        sum += (1 - fabsf(x - at_x)) * (1 - fabsf(y - at_y)) * texel_at(read, at_x, at_y);
    }
    return sum;
}

// The commonest operations have cases of their own only for speed.
static patch_value result_of(const machine *self, const listed *item)
{
    const float *a = self->values[item->in[0]].at, *b = self->values[item->in[1]].at,
                *c = self->values[item->in[2]].at;
    patch_value result;
    float *out = result.at;
    switch (item->code) {
    case OP_INPUT: return self->inputs[item->index][item->component];
    case DO_VARIABLE: return self->values[item->in[0]];
    case OP_ROW: EACH_POINT out[i] = row_at(item, a[i]); break;
    case OP_TEXEL: EACH_POINT out[i] = texel_at(item, a[i], b[i]); break;
    case OP_SAMPLE: EACH_POINT out[i] = sample_at(item, a[i], b[i]); break;
    case OP_ABS: EACH_POINT out[i] = fabsf(a[i]); break;
    case OP_ADD: EACH_POINT out[i] = a[i] + b[i]; break;
    case OP_SUB: EACH_POINT out[i] = a[i] - b[i]; break;
    case OP_MUL: EACH_POINT out[i] = a[i] * b[i]; break;
    case OP_DIV: EACH_POINT out[i] = a[i] / b[i]; break;
    case OP_MIN: EACH_POINT out[i] = a[i] < b[i] ? a[i] : b[i]; break;
    case OP_MAX: EACH_POINT out[i] = a[i] > b[i] ? a[i] : b[i]; break;
    case OP_LESS: EACH_POINT out[i] = a[i] < b[i] ? 1 : 0; break;
    case OP_SQRT: EACH_POINT out[i] = sqrtf(a[i]); break;
    default:
        EACH_POINT out[i] =
            i && item->per_frame ? out[0] : (float)op_evaluate(item->code, a[i], b[i], c[i]);
    }
    return result;
}

static void charge(machine *self, const listed *item)
{
    layer_work *layer = &self->layers[self->layer];
    layer->latest = (layer->patch == self->patch ? layer->latest : 0) + item->weight;
    layer->patch = self->patch;
    layer->total += item->weight;
    layer->worst = layer->latest > layer->worst ? layer->latest : layer->worst;
    self->work += item->weight;
    self->per_frame_work += item->per_frame_weight;
}

// A bit for each point at which the first value is less than the second.
static unsigned where_less(const machine *self, value_id first, value_id second)
{
    unsigned points = 0;
    EACH_POINT points |= (unsigned)(self->values[first].at[i] < self->values[second].at[i]) << i;
    return points;
}

static int layer_of_row(const listing *program, float row)
{
    int low = 0;
    for (int high = program->rows.count; high - low > 1;) {
        int middle = (low + high) / 2;
        *((float)program->rows.items[middle].row <= row ? &low : &high) = middle;
    }
    return program->rows.items[low].layer;
}

static void run_block(machine *self, const listed *item, unsigned active, long long last_step);

static void run_loop(machine *self, const listed *loop, unsigned active, long long last_step)
{
    while ((active &= where_less(self, loop->in[0], loop->in[1])) && self->steps < last_step) {
        run_block(self, loop + 1, active, last_step);
        EACH_POINT self->values[loop->in[0]].at[i] += 1;
    }
}

// `active` has a bit for each point that has come this way.
static void run_block(machine *self, const listed *item, unsigned active, long long last_step)
{
    const listed *items = self->program->items.items;
    for (patch_value *values = self->values;; item++, self->steps++) {
        if (item->code >= DO_IF)
            charge(self, item);
        switch (item->code) {
        case OP_CONSTANT:
        case OP_PARAMETER:
        case OP_IMAGE_SIZE:
        case DO_READ: break;
        case DO_SET:
            EACH_POINT if (active >> i & 1) values[item->in[0]].at[i] = values[item->in[1]].at[i];
            break;
        case DO_IF:
        case DO_ELSE: {
            unsigned passed = active & where_less(self, 0, item->in[0]);
            if (passed)
                run_block(self, item + 1, passed, last_step);
            item = &items[item->index];
            break;
        }
        case DO_LOOP:
            run_loop(self, item, active, last_step);
            item = &items[item->index];
            break;
        case DO_END: self->steps++; return;
        case DO_LAYER:
            self->layer = item->in[0] ? layer_of_row(self->program,
                                                     values[item->in[0]].at[__builtin_ctz(active)])
                                      : item->index;
            break;
        default: values[item - items] = result_of(self, item);
        }
    }
}

void machine_run(machine *self)
{
    self->patch++;
    self->layer = 0;
    self->work = self->per_frame_work = 0;
    run_block(self, self->program->items.items, (1U << PATCH_POINTS) - 1,
              self->steps + MOST_STEPS_A_PATCH);
}
