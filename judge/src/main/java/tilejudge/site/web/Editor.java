package tilejudge.site.web;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Language;
import tilejudge.site.queue.OwnInputRun;

/**
 * What the student's form holds.
 *
 * @param languages those that pasted code may be in
 * @param refusal why it was not taken; may be empty
 * @param trial the run on {@code input}, if there was one
 */
public record Editor(
    String code,
    String language,
    List<Language> languages,
    String input,
    String refusal,
    @Nullable OwnInputRun trial) {}
