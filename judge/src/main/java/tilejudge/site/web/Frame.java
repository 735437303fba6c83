package tilejudge.site.web;

import org.jspecify.annotations.Nullable;
import tilejudge.site.store.Person;

/**
 * What every page needs beside its own content.
 *
 * @param person null for a stranger
 */
public record Frame(
    @Nullable Person person, String formToken, String assetVersion, @Nullable Notice notice) {
  public String asset(String name) {
    return "/assets/" + name + "?v=" + assetVersion;
  }
}
