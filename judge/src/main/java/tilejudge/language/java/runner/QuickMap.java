package tilejudge.language.java.runner;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a new {@link HashMap} in a warm JVM. It answers lookups and additions from a {@link
 * KeyTable}. At anything else, the real map that it extends is filled, and takes over for good.
 */
public final class QuickMap<K, V> extends HashMap<K, V> {
  private @Nullable KeyTable table;

  /** {@code site} numbers the place in the program that makes it. */
  public QuickMap(int site) {
    table = KeyTable.at(site, 0);
  }

  public QuickMap(int capacity, int site) {
    super(capacity);
    table = KeyTable.at(site, capacity);
  }

  private void handOver() {
    KeyTable entries = table;
    if (entries != null) {
      table = null;
      entries.retire();
      for (int entry = 0; entry < entries.size(); entry++) {
        super.put(entries.key(entry), entries.value(entry));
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
  public boolean containsKey(Object key) {
    if (table == null || !table.takes(key)) {
      handOver();
      return super.containsKey(key);
    }
    return table.find(key) >= 0;
  }

  @Override
  public @Nullable V get(Object key) {
    return getOrDefault(key, null);
  }

  @Override
  public @Nullable V getOrDefault(Object key, @Nullable V otherwise) {
    if (table == null || !table.takes(key)) {
      handOver();
      return super.getOrDefault(key, otherwise);
    }
    int entry = table.find(key);
    return entry < 0 ? otherwise : table.value(entry);
  }

  @Override
  public @Nullable V put(K key, V value) {
    if (table == null || !table.takes(key)) {
      handOver();
      return super.put(key, value);
    }
    return put(table, key, value, true);
  }

  @Override
  public @Nullable V putIfAbsent(K key, V value) {
    if (table == null || !table.takes(key)) {
      handOver();
      return super.putIfAbsent(key, value);
    }
    return put(table, key, value, false);
  }

  private @Nullable V put(KeyTable entries, K key, V value, boolean replaces) {
    int entry = entries.find(key);
    if (entry < 0) {
      entries.add(entry, key, value);
      return null;
    }
    V old = entries.value(entry);
    if (replaces || old == null) {
      entries.setValue(entry, value);
    }
    return old;
  }

  @Override
  public void putAll(Map<? extends K, ? extends V> other) {
    handOver();
    super.putAll(other);
  }

  @Override
  public @Nullable V remove(Object key) {
    handOver();
    return super.remove(key);
  }

  @Override
  public boolean remove(Object key, Object value) {
    handOver();
    return super.remove(key, value);
  }

  @Override
  public void clear() {
    handOver();
    super.clear();
  }

  @Override
  public boolean containsValue(Object value) {
    handOver();
    return super.containsValue(value);
  }

  @Override
  public Set<K> keySet() {
    handOver();
    return super.keySet();
  }

  @Override
  public Collection<V> values() {
    handOver();
    return super.values();
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    handOver();
    return super.entrySet();
  }

  @Override
  public @Nullable V replace(K key, V value) {
    handOver();
    return super.replace(key, value);
  }

  @Override
  public boolean replace(K key, V old, V value) {
    handOver();
    return super.replace(key, old, value);
  }

  @Override
  public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
    handOver();
    return super.computeIfAbsent(key, function);
  }

  @Override
  public @Nullable V computeIfPresent(
      K key, BiFunction<? super K, ? super V, ? extends V> function) {
    handOver();
    return super.computeIfPresent(key, function);
  }

  @Override
  public @Nullable V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
    handOver();
    return super.compute(key, function);
  }

  @Override
  public @Nullable V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    handOver();
    return super.merge(key, value, function);
  }

  @Override
  public void forEach(BiConsumer<? super K, ? super V> action) {
    handOver();
    super.forEach(action);
  }

  @Override
  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    handOver();
    super.replaceAll(function);
  }

  @Override
  public Object clone() {
    handOver();
    return super.clone();
  }
}
