package tilejudge.language.java.runner;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The entries of a {@link QuickMap} or {@link QuickSet}, in the order in which they came. The JDK's
 * table leads to nodes that lie among a search's garbage, and waiting for those is half of the
 * search's time. This one is an array of numbers, which settles most lookups by itself.
 *
 * <p>It takes only keys that cannot change, and whose methods are the JDK's. So putting its entries
 * into a real table, in order, gives just the table that the program would have had.
 */
final class KeyTable {
  private static final int FIRST_CAPACITY = 4;
  private static final int SPREAD = 0x9e37_79b9;

  /** Past this, many keys share a hash code, which the real table copes with better. */
  private static final int LONGEST_RUN = 256;

  /** Below this, the real table is in the cache, and not much slower. */
  private static final int LARGE = 4_096;

  /**
   * An entry is up to 28 bytes smaller than a real one. With one for so many bytes of heap, that
   * stays within what a fresh JVM has more than a warm one.
   */
  private static final int HEAP_BYTES_AN_ENTRY = 256;

  /** The places in the program whose tables have had to give way, and are no longer tried. */
  private static final BitSet RETIRED = new BitSet();

  /** What a real table may take to reach one node. */
  private static final long NANOS_A_NODE = 50;

  private static long entriesLeft;
  private static long nodesSpared;

  private final int site;

  /** Each is 0, or an entry's number from 1 below the bits of its hash that its place leaves. */
  private int[] slots = new int[2 * FIRST_CAPACITY];

  private int[] hashes = new int[FIRST_CAPACITY];
  private @Nullable Object[] keysAndValues = new Object[2 * FIRST_CAPACITY];
  private int size;

  /** That of every key. Null before the first, and once the table can take no more. */
  private @Nullable Class<?> keyType;

  /** The most nodes that a lookup in the real table would pass, were its chains trees. */
  private int realDepth;

  private KeyTable(int site) {
    this.site = site;
  }

  static void beginCase() {
    entriesLeft = Runtime.getRuntime().maxMemory() / HEAP_BYTES_AN_ENTRY;
    nodesSpared = 0;
  }

  /** At most how long this case would have waited for the nodes of large real tables. */
  static long nanosSpared() {
    return nodesSpared * NANOS_A_NODE;
  }

  /** Null where the real table is to be used. {@code capacity} is what the program asked for. */
  static @Nullable KeyTable at(int site, int capacity) {
    // The real table would have an array of up to 8 bytes for each.
    int wanted = FIRST_CAPACITY + capacity / 3;
    if (RETIRED.get(site) || wanted > entriesLeft) {
      return null;
    }
    entriesLeft -= wanted;
    return new KeyTable(site);
  }

  /** Says that its entries are moving to a real table. */
  void retire() {
    RETIRED.set(site);
  }

  /** Whether the key may be looked up or added. If not, the real table must take over. */
  boolean takes(@Nullable Object key) {
    return key != null && (key.getClass() == keyType || takesFirst(key));
  }

  private boolean takesFirst(Object key) {
    if (size == 0 && (key instanceof String || key instanceof Integer || key instanceof Long)) {
      keyType = key.getClass();
      return true;
    }
    return false;
  }

  /** The key's entry, or else a negative number for {@link #add}. */
  int find(Object key) {
    nodesSpared += realDepth;
    int[] table = slots;
    int mask = table.length - 1;
    int hash = key.hashCode() * SPREAD;
    int rest = hash * table.length;
    int first = firstPlace(hash, table);
    for (int place = first; ; place++) {
      int slot = table[place & mask];
      int entry = (slot & mask) - 1;
      if (slot == 0 || ((slot & ~mask) == rest && key.equals(keysAndValues[2 * entry]))) {
        if (place - first > LONGEST_RUN) {
          keyType = null;
        }
        return slot == 0 ? ~(place & mask) : entry;
      }
    }
  }

  /** The top bits of the spread hash. */
  private static int firstPlace(int hash, int[] table) {
    return (int) (((hash & 0xffff_ffffL) * table.length) >>> Integer.SIZE);
  }

  /** {@code missing} is what {@link #find} has just given for the key. */
  void add(int missing, Object key, @Nullable Object value) {
    int hash = key.hashCode();
    hashes[size] = hash;
    keysAndValues[2 * size] = key;
    keysAndValues[2 * size + 1] = value;
    slots[~missing] = (hash * SPREAD * slots.length) | ++size;
    if (size == hashes.length) {
      grow();
    }
  }

  private void grow() {
    if (size > entriesLeft) {
      keyType = null;
      return;
    }
    entriesLeft -= size;
    realDepth = size < LARGE ? 0 : Integer.SIZE - Integer.numberOfLeadingZeros(longestRealChain());
    int[] table = new int[4 * size];
    int mask = table.length - 1;
    for (int entry = 0; entry < size; entry++) {
      int hash = hashes[entry] * SPREAD;
      int place = firstPlace(hash, table);
      while (table[place & mask] != 0) {
        place++;
      }
      table[place & mask] = (hash * table.length) | (entry + 1);
    }
    slots = table;
    hashes = Arrays.copyOf(hashes, 2 * size);
    keysAndValues = Arrays.copyOf(keysAndValues, 4 * size);
  }

  /** A real table of this many entries has twice as many chains, and folds each hash like this. */
  private int longestRealChain() {
    int[] chains = new int[2 * size];
    int longest = 0;
    for (int hash : hashes) {
      longest = Math.max(longest, ++chains[(hash ^ (hash >>> 16)) & (chains.length - 1)]);
    }
    return longest;
  }

  int size() {
    return size;
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Its owner knows the type.
  <K> K key(int entry) {
    return (K) Objects.requireNonNull(keysAndValues[2 * entry]);
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  <V> @Nullable V value(int entry) {
    return (V) keysAndValues[2 * entry + 1];
  }

  void setValue(int entry, @Nullable Object value) {
    keysAndValues[2 * entry + 1] = value;
  }
}
