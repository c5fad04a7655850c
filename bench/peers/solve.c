/* Prints what `hanoi solve N` prints: the recursion copies precomputed lines into a large buffer. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DISKS = 64, LINE_SIZE = 32, BUFFER_SIZE = 1 << 16 };

static struct {
  char text[LINE_SIZE];
  size_t length;
} lines[MAX_DISKS + 1][3][3];

static char buffer[BUFFER_SIZE + LINE_SIZE];
static size_t used;

static void flush(void) {
  if (fwrite(buffer, 1, used, stdout) != used) exit(1);
  used = 0;
}

static void solve(int n, int from, int to, int via) {
  if (n == 0) return;
  solve(n - 1, from, via, to);
  /* A copy of fixed size compiles to two instructions; the next line overwrites the excess. */
  memcpy(buffer + used, lines[n][from][to].text, LINE_SIZE);
  used += lines[n][from][to].length;
  if (used >= BUFFER_SIZE) flush();
  solve(n - 1, via, to, from);
}

int main(int argc, char **argv) {
  int n = argc == 2 ? atoi(argv[1]) : -1;
  if (n < 0 || n > MAX_DISKS) return 2;
  for (int disk = 1; disk <= n; disk++)
    for (int from = 0; from < 3; from++)
      for (int to = 0; to < 3; to++)
        lines[disk][from][to].length = sprintf(lines[disk][from][to].text,
                                               "Disk %d moved from %c to %c\n", disk, 'A' + from, 'A' + to);
  setvbuf(stdout, NULL, _IONBF, 0);
  solve(n, 0, 2, 1);
  flush();
}
