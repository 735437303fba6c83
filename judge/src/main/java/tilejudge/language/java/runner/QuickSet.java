package tilejudge.language.java.runner;

import java.util.HashSet;
import java.util.Iterator;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/** Is to {@link HashSet} what {@link QuickMap} is to a map. */
public final class QuickSet<E> extends HashSet<E> {
  private @Nullable KeyTable table;

  public QuickSet(int site) {
    table = KeyTable.at(site, 0);
  }

  public QuickSet(int capacity, int site) {
    super(capacity);
    table = KeyTable.at(site, capacity);
  }

  private void handOver() {
    KeyTable entries = table;
    if (entries != null) {
      table = null;
      entries.retire();
      for (int entry = 0; entry < entries.size(); entry++) {
        super.add(entries.key(entry));
      }
    }
  }

  @Override
  public int size() {
    return table == null ? super.size() : table.size();
  }

  @Override
  public boolean isEmpty() {
    return size() == 0;
  }

  @Override
  public boolean contains(Object element) {
    if (table == null || !table.takes(element)) {
      handOver();
      return super.contains(element);
    }
    return table.find(element) >= 0;
  }

  @Override
  public boolean add(E element) {
    if (table == null || !table.takes(element)) {
      handOver();
      return super.add(element);
    }
    int entry = table.find(element);
    if (entry < 0) {
      table.add(entry, element, null);
    }
    return entry < 0;
  }

  @Override
  public boolean remove(Object element) {
    handOver();
    return super.remove(element);
  }

  @Override
  public void clear() {
    handOver();
    super.clear();
  }

  @Override
  public Iterator<E> iterator() {
    handOver();
    return super.iterator();
  }

  @Override
  public Spliterator<E> spliterator() {
    handOver();
    return super.spliterator();
  }

  @Override
  public Object[] toArray() {
    handOver();
    return super.toArray();
  }

  @Override
  public <T> T[] toArray(T[] array) {
    handOver();
    return super.toArray(array);
  }

  @Override
  public Object clone() {
    handOver();
    return super.clone();
  }
}
