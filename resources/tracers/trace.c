/* Is linked with a solution in C or C++ whose every basic block calls gw_step(), and records those blocks and
 * the board. The format is in model/judge/recording.h.
 *
 * It knows no types, so it finds the board by its content. A first run gets a board that holds markerAt(),
 * searches the program's variables for that, and writes down how it got there. A second run, with the real
 * board, is given those places to watch.
 *
 * Usage: PROGRAM RECORDING SIDE MOST_BLOCKS search | PLACE... */

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
extern char __data_start__[], __bss_end__[];
#define GLOBALS_BEGIN __data_start__
#define GLOBALS_END __bss_end__
#else
extern char __data_start[], _end[];
#define GLOBALS_BEGIN __data_start
#define GLOBALS_END _end
#endif

enum { mostSide = 20, mostPlaces = 24, mostChanges = 2000, widestRow = 8200, mostPadding = 2, page = 4096 };

/* The way from a variable to the cells. It holds for every run, wherever the system puts the program. */
typedef struct
{
    long isOnStack;
    long offset;    /* Of the variable. */
    long isPointer; /* As in a vector, whose content may move. */
    long firstRow;  /* The rest is in bytes too. */
    long rowStep;
    long hasRowPointers;
    long firstColumn;
    long cellStep;
} Place;

static const long cellSteps[] = {4, 8, 1, 2, 12, 16};

static FILE *recording;
static int side;
static long blocks;
static long mostBlocks;
static int isSearching;
static const char *stackTop; /* Null outside main(). */
static Place places[mostPlaces];
static int placeCount;
static int *known;
static int changes[mostPlaces];

static int markerAt(int row, int column)
{
    return 11 + (row * side + column) % 97;
}

static int isReadable(const char *address)
{
    static uintptr_t readablePages[256];
    const uintptr_t number = (uintptr_t)address / page;
    if (number < 16)
        return 0;
    if (readablePages[number % 256] != number) {
#ifdef _WIN32
        if (IsBadReadPtr(address, 1))
            return 0;
#else
        /* The system reports a bad address, where reading it would end the program. */
        static int ends[2];
        char byte;
        if ((ends[1] == 0 && pipe(ends) != 0) || write(ends[1], address, 1) != 1
            || read(ends[0], &byte, 1) != 1)
            return 0;
#endif
        readablePages[number % 256] = number;
    }
    return 1;
}

static const char *pointerAt(const char *address)
{
    return (uintptr_t)address % sizeof address == 0 && isReadable(address) ? *(const char *const *)address
                                                                           : NULL;
}

static int readCell(const char *address, long step, int *value)
{
    if ((uintptr_t)address % (step < 4 ? step : 4) != 0 || !isReadable(address))
        return 0;
    *value = step == 1   ? *(const signed char *)address
             : step == 2 ? *(const short *)address
                         : *(const int *)address;
    return 1;
}

static const char *rowOf(const Place *place, int row)
{
    const char *address = (place->isOnStack ? stackTop : GLOBALS_BEGIN) + place->offset;
    address = (place->isPointer ? pointerAt(address) : address) + place->firstRow + row * place->rowStep;
    return (place->hasRowPointers ? pointerAt(address) : address) + place->firstColumn;
}

static int holdsMarkers(const Place *place, int rows)
{
    for (int row = 0; row < rows; ++row) {
        const char *start = rowOf(place, row);
        for (int column = 0, value; column < side; ++column) {
            if (!readCell(start + column * place->cellStep, place->cellStep, &value)
                || value != markerAt(row, column))
                return 0;
        }
    }
    return 1;
}

static void keepIfBoard(Place place)
{
    if (!holdsMarkers(&place, side))
        return;
    for (int index = 0; index < placeCount; ++index) {
        if (memcmp(&places[index], &place, sizeof place) == 0)
            return;
    }
    if (placeCount < mostPlaces) {
        places[placeCount++] = place;
        fprintf(recording, "%ld,%ld,%ld,%ld,%ld,%ld,%ld,%ld\n", place.isOnStack, place.offset,
                place.isPointer, place.firstRow, place.rowStep, place.hasRowPointers, place.firstColumn,
                place.cellStep);
        fflush(recording);
    }
}

/* Rows that follow each other in memory. */
static void tryArray(Place place)
{
    const char *start = rowOf(&place, 0);
    for (size_t kind = 0;
         isReadable(start) && *start == markerAt(0, 0) && kind < sizeof cellSteps / sizeof(long); ++kind) {
        place.cellStep = cellSteps[kind];
        if (!holdsMarkers(&place, 1))
            continue;
        for (place.rowStep = side * place.cellStep; place.rowStep < widestRow;
             place.rowStep += place.cellStep)
            keepIfBoard(place);
    }
}

/* An array of pointers, or of vectors. */
static void tryRowPointers(Place place)
{
    place.hasRowPointers = 1;
    const char *start = rowOf(&place, 0);
    for (size_t kind = 0; isReadable(start) && kind < sizeof cellSteps / sizeof(long); ++kind) {
        place.cellStep = cellSteps[kind];
        for (int padding = 0; padding <= mostPadding; ++padding) {
            place.firstColumn = padding * place.cellStep;
            for (size_t words = 1; words <= 3; words += 2) {
                place.rowStep = (long)(words * sizeof start);
                keepIfBoard(place);
            }
        }
    }
}

static void searchBetween(const char *begin, const char *end, int isOnStack)
{
    const char *origin = isOnStack ? stackTop : GLOBALS_BEGIN;
    /* The outermost variables first, since they last longest. */
    for (const char *word = end - (uintptr_t)end % sizeof word - sizeof word; word >= begin;
         word -= sizeof word) {
        const char *pointer = pointerAt(word);
        for (size_t byte = 0; pointer && byte < sizeof word; ++byte)
            tryArray((Place){.isOnStack = isOnStack, .offset = word + byte - origin});
        if (!isReadable(pointer) || (pointer >= GLOBALS_BEGIN && pointer < GLOBALS_END)
            || (pointer >= begin && pointer < end))
            continue;
        Place place = {.isOnStack = isOnStack, .offset = word - origin};
        tryRowPointers(place);
        place.isPointer = 1;
        for (place.firstRow = 0; place.firstRow < 512; place.firstRow += 4) {
            tryArray(place);
            if (place.firstRow <= mostPadding * 3 * (long)sizeof word)
                tryRowPointers(place);
        }
    }
}

static void watch(void)
{
    for (int index = 0; index < placeCount; ++index) {
        int cells[mostSide * mostSide];
        int isWhole = changes[index] < mostChanges;
        for (int row = 0; row < side && isWhole; ++row) {
            const char *start = rowOf(&places[index], row);
            for (int column = 0; column < side && isWhole; ++column)
                isWhole = readCell(start + column * places[index].cellStep, places[index].cellStep,
                                   &cells[row * side + column]);
        }
        const size_t size = sizeof(int) * side * side;
        int *last = known + index * side * side;
        if (!isWhole || (changes[index] > 0 && memcmp(cells, last, size) == 0))
            continue;
        memcpy(last, cells, size);
        ++changes[index];
        fprintf(recording, "= %d", index);
        for (int cell = 0; cell < side * side; ++cell)
            fprintf(recording, " %d", cells[cell]);
        fputc('\n', recording);
    }
}

static void finish(int signal)
{
    fflush(recording);
    _exit(signal);
}

void gw_step(int block)
{
    static long nextSearch;
    if (!stackTop)
        return;
    if (!isSearching) {
        watch();
        fprintf(recording, "%d\n", block);
    } else if (blocks >= nextSearch) {
        /* The board stays as it was read for at least as long as the reading took. */
        nextSearch = blocks + blocks / 6 + 1;
        searchBetween(GLOBALS_BEGIN, GLOBALS_END, 0);
        searchBetween(__builtin_frame_address(0), stackTop, 1);
    }
    if (++blocks == mostBlocks) {
        fputs(isSearching ? "" : "!\n", recording);
        finish(0);
    }
}

/* For the blocks of the standard library's templates. */
void gw_skip(void) {}

int gw_main(int argc, char **argv);

int main(int argc, char **argv)
{
    recording = fopen(argv[1], "w");
    side = atoi(argv[2]);
    mostBlocks = atol(argv[3]);
    known = calloc(mostPlaces, sizeof(int) * mostSide * mostSide);
    if (!recording || !known || side > mostSide)
        return 1;
    isSearching = argc > 4 && strcmp(argv[4], "search") == 0;
    for (; !isSearching && placeCount < mostPlaces && 4 + placeCount < argc; ++placeCount) {
        Place *place = &places[placeCount];
        sscanf(argv[4 + placeCount], "%ld,%ld,%ld,%ld,%ld,%ld,%ld,%ld", &place->isOnStack, &place->offset,
               &place->isPointer, &place->firstRow, &place->rowStep, &place->hasRowPointers,
               &place->firstColumn, &place->cellStep);
    }
    signal(SIGSEGV, finish);
    signal(SIGABRT, finish);
    signal(SIGFPE, finish);
    signal(SIGILL, finish);
    stackTop = __builtin_frame_address(0);
    const int code = gw_main(1, argv);
    stackTop = NULL;
    return code;
}
