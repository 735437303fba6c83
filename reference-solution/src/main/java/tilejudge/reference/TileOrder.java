package tilejudge.reference;

/**
 * An order of the numbers 0 to 7 as an {@code int}: three bits each, the first lowest. Tables list
 * tiles in reading order and keep their cells apart, since then a move sideways leaves the order as
 * it is, any other rotates a run of bits, and the Cantor rank is the sum of two look-ups.
 */
final class TileOrder {
  static final int LENGTH = 8;
  static final int BITS = 3 * LENGTH;

  /** 0, 1, ... 7, whose rank is 0. */
  static final int RISING = 0b111_110_101_100_011_010_001_000;

  /** The part of the rank that the first four give, and the part that the last four give. */
  private static final char[] HEAD_RANK = new char[1 << 12];

  private static final byte[] TAIL_RANK = new byte[1 << 12];

  static {
    rankHalves(0, 0, 0, 0);
  }

  private TileOrder() {}

  /** Ignores any bits above the order. */
  static int rank(int order) {
    return HEAD_RANK[order & 0xfff] + TAIL_RANK[order >> 12 & 0xfff];
  }

  /** The order with the number at one place taken out and put back so that it is at another. */
  static int move(int order, int fromPlace, int toPlace) {
    int taken = 3 * fromPlace;
    int put = 3 * toPlace;
    int rest = (order & ((1 << taken) - 1)) | (order >> (taken + 3) << taken);
    return (rest & ((1 << put) - 1)) | (order >> taken & 7) << put | (rest >> put << (put + 3));
  }

  static int withRank(int rank) {
    int order = RISING;
    int rest = rank;
    for (int place = 0, each = 5040; place < LENGTH - 1; place++, each /= LENGTH - place) {
      order = move(order, place + rest / each, place);
      rest %= each;
    }
    return order;
  }

  /** Fills both look-ups for every run of four different numbers that begins with {@code half}. */
  private static void rankHalves(int length, int half, int used, int headRank) {
    if (length == 4) {
      int a = half & 7;
      int b = half >> 3 & 7;
      int c = half >> 6 & 7;
      int afterA = used & ~(1 << a);
      HEAD_RANK[half] = (char) (headRank * 24);
      TAIL_RANK[half] =
          (byte) (6 * below(used, a) + 2 * below(afterA, b) + (c > half >> 9 ? 1 : 0));
      return;
    }
    for (int tile = 0; tile < LENGTH; tile++) {
      if ((used >> tile & 1) == 0) {
        int rank = headRank * (LENGTH - length) + below(~used, tile);
        rankHalves(length + 1, half | tile << (3 * length), used | 1 << tile, rank);
      }
    }
  }

  /** How many of the set's members are less than the given one. */
  private static int below(int set, int member) {
    return Integer.bitCount(set & ((1 << member) - 1));
  }
}
