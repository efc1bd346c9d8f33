package toybench.packaging;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.json.Json;
import toybench.engine.json.JsonSource;

/** The licence of every library that the app may ship, from {@code licences.json}. */
public record Licences(List<Library> libraries) {
  private static final String CATALOGUE = "licences.json";
  private static final Pattern NOTICE =
      Pattern.compile("(?i)META-INF/[^/]*(licen[cs]e|notice)[^/]*");
  private static final Pattern FONT = Pattern.compile("(?i).+\\.(otf|ttf|ttc|woff2?)");

  /**
   * One project, which may come as several jars.
   *
   * @param artifacts Maven artifact ids
   * @param licences the SPDX names of texts in {@code licences/}
   * @param notices its copyright lines, and those of what it contains
   * @param leaveOut a glob for files in its jars that we have no licence to pass on
   */
  public record Library(
      String name,
      String source,
      List<String> artifacts,
      List<String> licences,
      List<String> notices,
      @Nullable String leaveOut) {

    boolean owns(Path jar) {
      return artifacts.contains(BuiltApp.name(jar).replaceFirst("-\\d.*", ""));
    }
  }

  static Licences known() throws IOException {
    byte[] json = Resources.text(CATALOGUE).getBytes(StandardCharsets.UTF_8);
    return Json.bind(JsonSource.parse(CATALOGUE, json).root(), Licences.class);
  }

  Optional<Library> of(Path jar) {
    return libraries.stream().filter(library -> library.owns(jar)).findFirst();
  }

  /**
   * The text that credits these jars, the fonts in a folder and the running JDK.
   *
   * @throws BadInputException if a jar or a font has no known licence
   */
  String report(List<Path> jars, Path fontFolder) throws IOException {
    List<Path> unknown = jars.stream().filter(jar -> of(jar).isEmpty()).toList();
    if (!unknown.isEmpty()) {
      throw new BadInputException(
          "no licence is known for %s. Add it to %s in launcher/packaging."
              .formatted(names(unknown), CATALOGUE));
    }
    StringBuilder text = new StringBuilder("Toybench includes the following works of others.\n");
    text.append(heading("Java runtime")).append(runtime());
    SortedSet<String> used = new TreeSet<>(List.of("GPL-2.0-with-classpath-exception"));
    for (Library library : libraries) {
      List<Path> own = jars.stream().filter(library::owns).toList();
      if (!own.isEmpty()) {
        text.append(heading(library.name())).append(credit(library, own));
        used.addAll(library.licences());
      }
    }
    text.append(heading("Fonts")).append(fonts(fontFolder));
    for (String licence : used) {
      text.append(heading("Licence text: " + licence));
      text.append(Resources.text("licences/" + licence + ".txt"));
    }
    return text.toString();
  }

  private static String runtime() {
    return """
    OpenJDK %s, built by %s
    Source: https://github.com/openjdk/jdk25u
    Licence: GPL-2.0-with-classpath-exception
    The notices of its parts are in the runtime's "legal" folder.
    """
        .formatted(Runtime.version(), System.getProperty("java.vendor"));
  }

  private static String credit(Library library, List<Path> jars) throws IOException {
    List<String> lines = new ArrayList<>();
    jars.forEach(jar -> lines.add(BuiltApp.name(jar)));
    lines.add("Source: " + library.source());
    lines.add("Licence: " + String.join(", ", library.licences()));
    lines.addAll(library.notices());
    for (Path jar : jars) {
      packedNotices(jar).stream().filter(notice -> !lines.contains(notice)).forEach(lines::add);
    }
    return String.join("\n", lines) + "\n";
  }

  private static List<String> packedNotices(Path path) throws IOException {
    List<String> notices = new ArrayList<>();
    try (ZipFile jar = new ZipFile(path.toFile())) {
      for (ZipEntry entry : jar.stream().toList()) {
        if (NOTICE.matcher(entry.getName()).matches()) {
          String notice =
              new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
          notices.add("\n--- " + entry.getName() + " ---\n" + notice.strip());
        }
      }
    }
    return notices;
  }

  /** The licence files beside the fonts, which must name each font's family. */
  private static String fonts(Path folder) throws IOException {
    List<Path> files;
    try (Stream<Path> listing = Files.list(folder)) {
      files = listing.sorted().toList();
    }
    StringBuilder licences = new StringBuilder();
    for (Path file : files) {
      if (BuiltApp.name(file).matches("(?i).*(licen[cs]e|ofl).*\\.txt")) {
        licences.append('\n').append(Files.readString(file));
      }
    }
    List<Path> fonts =
        files.stream().filter(file -> FONT.matcher(BuiltApp.name(file)).matches()).toList();
    for (Path font : fonts) {
      // The first word of the file's name: "Bebas" for BebasNeue-Bold.otf.
      String family = BuiltApp.name(font).replaceFirst("(?<=[a-z])[A-Z].*|[-_. ].*", "");
      if (!Pattern.compile("(?i)\\b" + Pattern.quote(family) + "\\b").matcher(licences).find()) {
        throw new BadInputException(
            "no licence is known for %s: no licence file beside it names %s."
                .formatted(BuiltApp.name(font), family));
      }
    }
    return names(fonts) + "\n" + licences;
  }

  private static String names(List<Path> files) {
    return files.stream().map(BuiltApp::name).collect(Collectors.joining(", "));
  }

  private static String heading(String title) {
    return "\n\n" + title + "\n" + "=".repeat(title.length()) + "\n";
  }
}
