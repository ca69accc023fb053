// A Windows program that compiles shaders with FXC and DXC: `compile FXC.dll DXC.dll [-Gec]`.
// With -Gec, FXC takes Direct3D 9's samplers and half-precision uniforms, as Unity's headers need.
//
// Each line of its input is a job, "PROFILE ENTRY FILE". Shader model 6 goes to DXC, and earlier
// ones to FXC. It answers with the compiler's messages, and then a line "status N", 0 for success.
//
// MinGW has no header for DXC, so the little that this needs of Windows and COM is declared here.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

typedef void (*procedure)(void);
void *LoadLibraryA(const char *path);
procedure GetProcAddress(void *library, const char *name);

typedef struct {
    uint32_t a;
    uint16_t b, c;
    uint8_t d[8];
} guid;

static const guid DXC_CLASS = {
    0x73e22d93, 0xe6ce, 0x47f3, {0xb5, 0xbf, 0xf0, 0x66, 0x4f, 0x39, 0xc1, 0xb0}};
static const guid DXC_COMPILER_3 = {
    0x228b4687, 0x5a6a, 0x4730, {0x90, 0x0c, 0x97, 0x02, 0xb2, 0x20, 0x3f, 0x54}};
static const guid DXC_OPERATION_RESULT = {
    0xcedb484a, 0xd4e9, 0x445a, {0xb9, 0x91, 0xca, 0x21, 0xca, 0x15, 0x7d, 0xc2}};

// A COM object starts with a pointer to its methods, of which these are the first.
#define COM_METHODS                     \
    procedure query_interface, add_ref; \
    uint32_t (*release)(void *self)

typedef struct {
    const struct {
        COM_METHODS;
        const char *(*bytes)(void *self);
        size_t (*size)(void *self);
    } * methods;
} blob;

typedef struct {
    const struct {
        COM_METHODS;
        int32_t (*status)(void *self, int32_t *status);
        int32_t (*code)(void *self, blob **code);
        int32_t (*messages)(void *self, blob **messages);
    } * methods;
} dxc_result;

typedef struct {
    char *bytes;
    size_t size;
    uint32_t code_page;
} source_text;

typedef struct {
    const struct {
        COM_METHODS;
        int32_t (*compile)(void *self, const source_text *source, const wchar_t **arguments,
                           uint32_t argument_count, void *includer, const guid *result_interface,
                           dxc_result **result);
    } * methods;
} dxc_compiler;

typedef int32_t dxc_create(const guid *class_id, const guid *interface_id, dxc_compiler **compiler);
typedef int32_t fxc_compile(const char *source, size_t size, const char *file, void *defines,
                            void *includer, const char *entry, const char *profile, uint32_t flags,
                            uint32_t effect_flags, blob **code, blob **messages);

enum { LONGEST_WORD = 256, UTF_8 = 65001, BACKWARDS_COMPATIBLE = 1 << 12 };

typedef struct {
    char profile[LONGEST_WORD], entry[LONGEST_WORD], file[LONGEST_WORD];
    source_text source;
} job;

static _Noreturn void give_up(const char *problem, const char *subject)
{
    fprintf(stderr, "compile: %s %s\n", problem, subject);
    exit(EXIT_FAILURE);
}

static procedure load_procedure(const char *path, const char *name)
{
    void *library = LoadLibraryA(path);
    procedure found = library ? GetProcAddress(library, name) : NULL;
    if (!found)
        give_up("cannot load", path);
    return found;
}

static source_text read_source(const char *path)
{
    FILE *file = fopen(path, "rb");
    long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    source_text source = {
        .bytes = size > 0 ? malloc(size) : NULL, .size = size, .code_page = UTF_8};
    if (!source.bytes || fseek(file, 0, SEEK_SET) != 0 || fread(source.bytes, size, 1, file) != 1)
        give_up("cannot read", path);
    fclose(file);
    return source;
}

static void print_and_release(blob *messages)
{
    if (!messages)
        return;
    int size = (int)messages->methods->size(messages);
    if (size > 0)
        printf("%.*s\n", size, messages->methods->bytes(messages));
    messages->methods->release(messages);
}

static int32_t run_fxc(fxc_compile *compile, uint32_t flags, const job *next)
{
    blob *code = NULL, *messages = NULL;
    int32_t status = compile(next->source.bytes, next->source.size, next->file, NULL, NULL,
                             next->entry, next->profile, flags, 0, &code, &messages);
    print_and_release(messages);
    if (code)
        code->methods->release(code);
    return status;
}

static int32_t run_dxc(dxc_compiler *compiler, const job *next)
{
    wchar_t profile[LONGEST_WORD], entry[LONGEST_WORD], file[LONGEST_WORD];
    mbstowcs(profile, next->profile, LONGEST_WORD);
    mbstowcs(entry, next->entry, LONGEST_WORD);
    mbstowcs(file, next->file, LONGEST_WORD);
    const wchar_t *arguments[] = {file, L"-T", profile, L"-E", entry};
    dxc_result *result = NULL;
    int32_t status = compiler->methods->compile(compiler, &next->source, arguments,
                                                sizeof arguments / sizeof *arguments, NULL,
                                                &DXC_OPERATION_RESULT, &result);
    if (status != 0)
        return status;
    blob *messages = NULL;
    result->methods->status(result, &status);
    result->methods->messages(result, &messages);
    print_and_release(messages);
    result->methods->release(result);
    return status;
}

int main(int argc, char **argv)
{
    uint32_t flags = argc == 4 && strcmp(argv[3], "-Gec") == 0 ? BACKWARDS_COMPATIBLE : 0;
    if (argc != 3 && !flags)
        give_up("expected the paths of", "FXC and DXC");
    fxc_compile *fxc = (fxc_compile *)load_procedure(argv[1], "D3DCompile");
    dxc_create *create_dxc = (dxc_create *)load_procedure(argv[2], "DxcCreateInstance");
    dxc_compiler *dxc = NULL;
    if (create_dxc(&DXC_CLASS, &DXC_COMPILER_3, &dxc) != 0)
        give_up("cannot start", argv[2]);

    for (job next; scanf("%255s %255s %255s", next.profile, next.entry, next.file) == 3;) {
        next.source = read_source(next.file);
        char model = next.profile[sizeof "ps_" - 1];
        printf("status %x\n",
               (unsigned)(model >= '6' ? run_dxc(dxc, &next) : run_fxc(fxc, flags, &next)));
        fflush(stdout);
        free(next.source.bytes);
    }
    return EXIT_SUCCESS;
}
