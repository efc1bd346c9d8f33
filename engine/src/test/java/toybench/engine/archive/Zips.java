package toybench.engine.archive;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import toybench.engine.sim.Games;
import toybench.engine.testing.CounterGame;

/** Makes zips as other tools would, and the smallest game's files to put in them. */
final class Zips {
  static final Games GAMES = new Games(List.of(new CounterGame()));

  private Zips() {}

  static String hat(double size) {
    return hat(size, "cap.txt");
  }

  static String hat(double size, String picture) {
    return "{\"format\": \"test/hat\", \"version\": 1, \"size\": %s, \"picture\": \"%s\"}"
        .formatted(size, picture);
  }

  static String game(String body) {
    return "{\"format\": \"test/counter\", \"version\": 1, " + body + "}";
  }

  static byte[] zip(String... namesAndTexts) throws IOException {
    return zip(StandardCharsets.UTF_8, namesAndTexts);
  }

  static byte[] zip(Charset names, String... namesAndTexts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      for (int at = 0; at < namesAndTexts.length; at += 2) {
        ZipEntry entry = new ZipEntry(namesAndTexts[at]);
        entry.setTimeLocal(LocalDateTime.of(2020, 1, 1, 0, 0));
        zip.putNextEntry(entry);
        zip.write(namesAndTexts[at + 1].getBytes(StandardCharsets.UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  /** The text of every file under a folder, by its name there. */
  static SortedMap<String, String> filesIn(Path folder) throws IOException {
    SortedMap<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    }
    return files;
  }
}
