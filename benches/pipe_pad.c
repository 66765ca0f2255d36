/* Preloaded into the game, this makes a named pipe answer as an Xbox pad's event device does, on a machine with no
 * pad and no uinput. What is written to the pipe is read as the pad's events. */

#define _GNU_SOURCE
#include <linux/input.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static const int KINDS[] = {EV_KEY, EV_ABS, -1};
static const int AXES[] = {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y, -1};
static const int BUTTONS[] = {
    BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR, -1,
};

static void set_bits(unsigned char *bits, const int *numbers) {
    for (; *numbers >= 0; numbers++) bits[*numbers / 8] |= 1 << *numbers % 8;
}

static struct input_absinfo range_of(int axis) {
    if (axis == ABS_Z || axis == ABS_RZ) return (struct input_absinfo){.maximum = 255};
    int most = axis >= ABS_HAT0X ? 1 : 32767;
    return (struct input_absinfo){.minimum = -most, .maximum = most};
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *answer = va_arg(rest, void *);
    va_end(rest);
    struct stat status;
    if (_IOC_TYPE(request) != 'E' || _IOC_DIR(request) != _IOC_READ || fstat(file, &status) || !S_ISFIFO(status.st_mode))
        return syscall(SYS_ioctl, file, request, answer);

    unsigned question = _IOC_NR(request), first_axis = _IOC_NR(EVIOCGABS(0));
    memset(answer, 0, _IOC_SIZE(request));
    if (request == EVIOCGID) *(struct input_id *)answer = (struct input_id){BUS_USB, 0x045e, 0x028e, 0x0110};
    if (question == _IOC_NR(EVIOCGNAME(0))) strcpy(answer, "Pipe pad");
    if (question == _IOC_NR(EVIOCGBIT(0, 0))) set_bits(answer, KINDS);
    if (question == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) set_bits(answer, BUTTONS);
    if (question == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) set_bits(answer, AXES);
    if (question >= first_axis && question < first_axis + ABS_CNT)
        *(struct input_absinfo *)answer = range_of(question - first_axis);
    return 0;
}
