/* Sounds are handed to the caller and not played. All that is kept is when each one ends, since
 * SQ tells it and a full queue makes SOUND wait. */
#include "listings/basic/host/machine.h"

#include <string.h>

enum { HUNDREDTH = 3 * PACE_TICK, FLUSH = 128, PLAYING = 128, PLAIN_ENVELOPE = 200 };

void sound_reset(Host *host)
{
    memset(host->sound_ends, 0, sizeof host->sound_ends);
}

static HostSound read_sound(Host *host, const Given *given)
{
    static const int least[] = {0, 0, INT16_MIN, 0, 0, 0, 0};
    static const int most[] = {255, 4095, INT16_MAX, 15, 15, 15, 31};
    int at[] = {0, 0, 20, 12, 0, 0, 0};
    for (int i = 0; i < given->count; i++) {
        at[i] = given->at[i].integer;
        if (at[i] < least[i] || at[i] > most[i])
            machine_raise(host, IMPROPER_ARGUMENT);
    }
    return (HostSound){at[0], at[1], at[2], at[3], at[4], at[5], at[6], 0, 0};
}

/* Without a duration of its own, a sound lasts for so many of its envelope. */
static uint64_t length_of(const Host *host, const HostSound *sound)
{
    int envelope = host->envelope_lengths[sound->volume_envelope];
    uint64_t times = sound->duration < 0 ? (uint64_t)-sound->duration : 1;
    if (sound->duration > 0)
        return (uint64_t)sound->duration * HUNDREDTH;
    return times * (uint64_t)(envelope ? envelope : PLAIN_ENVELOPE) * HUNDREDTH;
}

static uint64_t later(uint64_t one, uint64_t other)
{
    return one > other ? one : other;
}

static void play(Host *host, const Given *given)
{
    HostSound sound = read_sound(host, given);
    host->now += PACE_SOUND;
    for (int channel = 0; channel < CHANNELS && !host->error; channel++) {
        uint64_t *ends = host->sound_ends[channel];
        if (!(sound.channels >> channel & 1))
            continue;
        if (sound.channels & FLUSH)
            memset(ends, 0, sizeof *host->sound_ends);
        host->now = later(host->now, ends[0]);
        sound.start = later(sound.start, later(host->now, ends[SOUND_QUEUE - 1]));
        sound.end = sound.start + length_of(host, &sound);
        memmove(ends, ends + 1, sizeof *ends * (SOUND_QUEUE - 1));
        ends[SOUND_QUEUE - 1] = sound.end;
    }
    if (!host->error && host->options.sound)
        host->options.sound(host->options.user, &sound);
}

static Value queue_state(Host *host, const Given *given)
{
    int bit = given->at[0].integer, sounds = 0;
    if (bit != 1 && bit != 2 && bit != 4)
        machine_raise(host, IMPROPER_ARGUMENT);
    for (int i = 0; i < SOUND_QUEUE && !host->error; i++)
        sounds += host->sound_ends[bit / 2][i] > host->now;
    host->changes += sounds > 0;
    return integer_value(sounds ? PLAYING + SOUND_QUEUE - sounds : SOUND_QUEUE - 1);
}

/* A number, then up to five sections: so many steps, of such a size, each so long. */
static bool is_envelope(Host *host, const Given *given, int least)
{
    int number = given->at[0].integer;
    if (given->count % 3 != 1 || given->count > 16)
        machine_raise(host, SYNTAX_ERROR);
    if (!number || number < least || number > 15)
        machine_raise(host, IMPROPER_ARGUMENT);
    return !host->error;
}

static void volume_envelope(Host *host, const Given *given)
{
    int length = 0;
    for (int i = 1; i + 2 < given->count; i += 3) {
        int pause = given->at[i + 2].integer & UINT8_MAX;
        length += clamped(given->at[i].integer, 1, INT8_MAX) * (pause ? pause : 256);
    }
    if (is_envelope(host, given, 1))
        host->envelope_lengths[given->at[0].integer] = length;
}

static void tone_envelope(Host *host, const Given *given)
{
    is_envelope(host, given, -15);
}

static const Builtin builtins[] = {
    {"ENT", "i*", .command = tone_envelope},
    {"ENV", "i*", .command = volume_envelope},
    {"SOUND", "ii[iiiii", .command = play},
    {"SQ", "b", .function = queue_state},
};
const Builtins sound_builtins = {builtins, COUNT_OF(builtins)};
