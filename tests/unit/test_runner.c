/* The runner: each instruction's time, and what it asks of a routine on the firmware's behalf. */
#include "compiler/assembler/assembler.h"
#include "compiler/workbench/runner/z80.h"
#include "tests/helpers/fixture.h"

#include <string.h>

enum { START = 0x1000, PATIENCE = 100000 };

static Z80 *loaded(Diagnostics *diag, const char *text)
{
    const char *whole = arena_printf(diag->arena, " org %d\n%s", START, text);
    Assembly assembly;
    assert_true(
        assemble(diag, source_new(diag->arena, "", bytes_of_string(whole)), NULL, &assembly));
    Z80 *z80 = z80_new(diag->arena);
    memcpy(&z80->ram[START], assembly.code.data, assembly.code.size);
    return z80;
}

static void the_firmware_must_find_what_it_left(void **state)
{
    static const struct {
        const char *text;
        bool is_sound;
    } cases[] = {
        {"ret", true},
        {"ex af,af':ret nc:jr $", true},
        {"di:scf:ex af,af':ei:ret", false},
        {"im 2:ret", false},
        {"di:ret", false},
        {"exx:inc c:exx:ret", false},
        {"di:exx:inc c:ds 4000:dec c:exx:ei:ret", true},
        {"exx:inc c:ds 4000:dec c:exx:ret", false},
        {"scf:ex af,af':halt:or a:ex af,af':ret", false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (z80_call(loaded(*state, cases[i].text), START, NULL, 0, PATIENCE) != cases[i].is_sound)
            fail_msg("%s", cases[i].text);
}

static void count_visit(Z80 *z80, unsigned address, void *visits)
{
    (void)z80, (void)address;
    ++*(int *)visits;
}

static void a_prefix_and_its_opcode_are_one_instruction(void **state)
{
    int visits = 0;
    Z80 *z80 = loaded(*state, "inc iy:neg:rlc b:ret");
    memset(&z80->watched[START], true, 7);
    z80->on_watched = count_visit;
    z80->user = &visits;
    assert_true(z80_call(z80, START, NULL, 0, PATIENCE));
    assert_int_equal(visits, 4);
}

/* The runner works from libz80ex's T-states, and the assembler from a table of its own. */
static void the_clock_agrees_with_the_assembler(void **state)
{
    static const char text[] =
        " org &1000:irp x,b,(hl),(ix+1)\n"
        " inc x:dec x:add x:cp x:ld a,x:ld x,a:ld x,1:rl x:bit 1,x:res 1,x\n endm\n"
        " irp p,de,hl,iy\n ld p,1:inc p:push p:pop p:ld (&C000),p:ld p,(&C000)\n endm\n"
        " ld a,(de):ld (bc),a:ld a,(1):ld (&C000),a:add hl,de:add ix,de:adc hl,bc:ex de,hl:exx\n"
        " ex (sp),hl:ex (sp),ix:ld sp,hl:ld sp,ix:ld a,i:ld r,a:ld ixh,1:inc iyl:rld:neg:daa:im 1\n"
        " in a,(1):out (1),a:in b,(c):out (c),b:in f,(c):out (c),0:di:ei:rst 8:reti:retn:ret\n"
        " ldi:ldd:cpi:cpd:ini:ind:outi:outd:ldir:lddr:cpir:cpdr:inir:indr:otir:otdr\n"
        " jp (hl):jp (ix):jp 0:call 0:jr $+9:djnz $+9\n"
        " irp f,z,nz\n jr f,$+9:jp f,0:call f,0:ret f\n endm\n";
    Diagnostics *diag = *state;
    Assembly assembly;
    assert_true(
        assemble(diag, source_new(diag->arena, "", bytes_of_string(text)), NULL, &assembly));
    assert_true(assembly.statements.count > 100);
    EACH (statement, assembly.statements) {
        Z80 *z80 = z80_new(diag->arena);
        memcpy(&z80->ram[START], statement->bytes, statement->size);
        bool has_prefix = strchr("\xCB\xDD\xED\xFD", statement->bytes[0]) && statement->bytes[0];
        z80_call(z80, START, NULL, 0, has_prefix); /* a prefix takes the first microsecond */
        if (z80->microseconds != statement->microseconds &&
            z80->microseconds != statement->microseconds_taken)
            fail_msg("%s takes %d", origin_text(diag->arena, statement->origin),
                     (int)z80->microseconds);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_firmware_must_find_what_it_left),
        TEST(a_prefix_and_its_opcode_are_one_instruction),
        TEST(the_clock_agrees_with_the_assembler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
