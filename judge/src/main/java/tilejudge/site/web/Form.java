package tilejudge.site.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Throwables;
import io.javalin.http.Context;
import jakarta.servlet.MultipartConfigElement;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.gradebook.TypedPoints;
import tilejudge.limits.Size;
import tilejudge.problem.Tokens;
import tilejudge.site.course.Refusal;
import tilejudge.site.course.Upload;
import tilejudge.site.store.StoreException;
import tilejudge.terminal.Words;

/** The fields and files of a request's body. */
record Form(Map<String, String> fields, Map<String, List<Upload>> files) {
  static final Form EMPTY = new Form(Map.of(), Map.of());

  private static final int IN_MEMORY = 2 << 20;

  /** Reads no more than {@code largest}. A large file waits in the scratch folder. */
  static Form read(Context context, Size largest, Path scratch) {
    if (context.req().getContentLengthLong() > largest.bytes()) {
      throw tooLarge(largest);
    }
    try {
      return context.isMultipartFormData()
          ? multipart(context, largest, scratch)
          : encoded(context, largest);
    } catch (IOException | ServletException | IllegalArgumentException | IllegalStateException e) {
      String cause = String.valueOf(Throwables.getRootCause(e).getMessage());
      if (cause.matches("(?is).*max (file size|length) exceeded.*")) {
        throw tooLarge(largest);
      } else if (cause.contains("No space left")) {
        throw new StoreException(e);
      }
      throw Refusal.unusable(
          "The request is damaged or cut short, or has too many parts. Send it again.");
    }
  }

  private static Form multipart(Context context, Size largest, Path scratch)
      throws IOException, ServletException {
    context
        .req()
        .setAttribute(
            "org.eclipse.jetty.multipartConfig",
            new MultipartConfigElement(
                scratch.toAbsolutePath().toString(), largest.bytes(), largest.bytes(), IN_MEMORY));
    Form form = new Form(new HashMap<>(), new HashMap<>());
    for (Part part : context.req().getParts()) {
      String fileName = part.getSubmittedFileName();
      if (fileName == null) {
        try (InputStream in = part.getInputStream()) {
          form.fields.put(part.getName(), new String(in.readAllBytes(), UTF_8));
        }
      } else if (!fileName.isEmpty() || part.getSize() > 0) {
        form.files
            .computeIfAbsent(part.getName(), unused -> new ArrayList<>())
            .add(new Upload(fileName, part::getInputStream));
      }
    }
    return form;
  }

  private static Form encoded(Context context, Size largest) throws IOException {
    byte[] body = context.req().getInputStream().readNBytes((int) largest.bytes() + 1);
    if (body.length > largest.bytes()) {
      throw tooLarge(largest);
    }
    Map<String, String> fields = new HashMap<>();
    for (String pair :
        context.isFormUrlencoded()
            ? Splitter.on('&').limit(1000).split(new String(body, UTF_8))
            : List.<String>of()) {
      String[] parts = pair.split("=", 2);
      fields.put(
          URLDecoder.decode(parts[0], UTF_8),
          parts.length < 2 ? "" : URLDecoder.decode(parts[1], UTF_8));
    }
    return new Form(fields, Map.of());
  }

  private static Refusal tooLarge(Size largest) {
    return new Refusal(
        Refusal.Reason.TOO_LARGE, "That is larger than the limit of " + largest + ".");
  }

  /** As it was typed; empty if there is no such field. */
  String text(String name) {
    return fields.getOrDefault(name, "");
  }

  List<Upload> uploads(String name) {
    return files.getOrDefault(name, List.of());
  }

  Upload upload(String name) {
    if (uploads(name).size() != 1) {
      throw Refusal.unusable("Choose one file.");
    }
    return uploads(name).get(0);
  }

  /** Null if it is blank. */
  @Nullable Double points(String name) {
    String typed = text(name).strip();
    return typed.isEmpty()
        ? null
        : TypedPoints.parse(typed)
            .orElseThrow(
                () ->
                    Refusal.unusable(
                        Words.capitalized(name) + ": " + TypedPoints.objection(typed) + "."))
            .value();
  }

  /** Null if it is blank. */
  @Nullable Instant time(String name, ZoneId zone) {
    String typed = text(name).strip();
    if (typed.isEmpty()) {
      return null;
    } else if (typed.matches("\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d(:\\d\\d)?")) {
      try {
        return LocalDateTime.parse(typed.replace(' ', 'T')).withSecond(0).atZone(zone).toInstant();
      } catch (DateTimeParseException noSuchDay) {
        throw Refusal.unusable("There is no such time as " + typed + ".");
      }
    }
    throw Refusal.unusable("Give a date and a time, like 2026-03-01T23:59.");
  }

  /** Of source files that have no byte-order mark. It is never guessed. */
  Charset encoding() {
    String name = text("encoding").strip();
    try {
      return name.isEmpty() ? UTF_8 : Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw Refusal.unusable(
          "No encoding is called "
              + Tokens.quote(name)
              + ". Common ones are "
              + String.join(", ", SiteWords.ENCODINGS.keySet())
              + ".");
    }
  }

  <T extends Enum<T>> T choice(String name, Class<T> type) {
    return Stream.of(type.getEnumConstants())
        .filter(each -> each.name().equalsIgnoreCase(text(name)))
        .findFirst()
        .orElseThrow(
            () -> Refusal.unusable("Choose one of the values offered for \"" + name + "\"."));
  }
}
