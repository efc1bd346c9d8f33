package toybench.engine.archive;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import toybench.engine.BadInputException;
import toybench.engine.archive.ZipRefusal.Reason;
import toybench.engine.document.UserFiles;

/** The zip format itself: named bytes in and out, within limits. Nothing is unpacked to disk. */
public final class ZipFiles {
  public static final int MAX_ENTRIES = 20_000;

  /** Of all files together, unpacked. */
  public static final int MAX_MEGABYTES = 256;

  static final int MAX_BYTES = MAX_MEGABYTES * UserFiles.MEGABYTE;

  private static final byte[] SIGNATURE = {'P', 'K'};

  /** The format's own encoding of names, which Windows still writes. */
  private static final Charset DOS = Charset.forName("IBM437");

  /** Clear of 1980, the format's first year, in every time zone. */
  private static final LocalDateTime NO_TIME = LocalDateTime.of(2000, 1, 1, 12, 0);

  /** A file, under the name that the zip gives it. */
  static final class Entry {
    final String name;
    final byte[] bytes;

    Entry(String name, byte[] bytes) {
      this.name = name;
      this.bytes = bytes;
    }
  }

  private ZipFiles() {}

  /** Whether a file is meant to be a zip, by its name or by how it starts. */
  public static boolean isMeant(Path file) {
    return Files.isRegularFile(file) && (file.toString().matches("(?is).*\\.zip") || isZip(file));
  }

  static boolean isZip(Path file) {
    try (InputStream bytes = Files.newInputStream(file)) {
      return Arrays.equals(bytes.readNBytes(SIGNATURE.length), SIGNATURE);
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** The files of a zip, less its folders and the clutter that systems and editors leave. */
  static List<Entry> read(Path file) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new ZipRefusal(file, Reason.NOT_A_ZIP);
    }
    try (ZipFile zip = open(file)) {
      return entries(zip, file);
    } catch (ZipException | EOFException | IllegalArgumentException malformed) {
      throw new ZipRefusal(file, reason(file, String.valueOf(malformed.getMessage())));
    } catch (IOException failure) {
      throw new BadInputException(file + " cannot be read: " + UserFiles.reason(failure), failure);
    }
  }

  /** The same files always give the same bytes. */
  static byte[] write(SortedMap<String, byte[]> files) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, StandardCharsets.UTF_8)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(NO_TIME);
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    } catch (IOException impossibleInMemory) {
      throw new UncheckedIOException(impossibleInMemory);
    }
    return bytes.toByteArray();
  }

  /** macOS writes UTF-8 names without saying so, and DOS names are hardly ever valid UTF-8. */
  private static ZipFile open(Path file) throws IOException {
    try {
      return new ZipFile(file.toFile(), StandardCharsets.UTF_8);
    } catch (ZipException perhapsDosNames) {
      return new ZipFile(file.toFile(), DOS);
    }
  }

  private static List<Entry> entries(ZipFile zip, Path file) throws IOException {
    if (zip.size() > MAX_ENTRIES) {
      throw new ZipRefusal(file, Reason.TOO_MANY_FILES);
    }
    List<? extends ZipEntry> wanted =
        zip.stream().filter(entry -> !EntryNames.isClutter(entry.getName())).toList();
    if (wanted.stream().mapToDouble(ZipEntry::getSize).sum() > MAX_BYTES) {
      throw new ZipRefusal(file, Reason.TOO_LARGE);
    }
    List<Entry> entries = new ArrayList<>();
    Map<String, Long> uses =
        wanted.stream().collect(Collectors.groupingBy(ZipEntry::getName, Collectors.counting()));
    for (ZipEntry entry : wanted) {
      // ZipFile cannot tell entries of one name apart. They are left out anyway, for that name.
      boolean repeated = uses.getOrDefault(entry.getName(), 0L) > 1;
      entries.add(new Entry(entry.getName(), repeated ? new byte[0] : inflate(zip, entry)));
    }
    return entries;
  }

  /** Reads no more than the size that the entry claims. ZipFile itself checks no checksums. */
  private static byte[] inflate(ZipFile zip, ZipEntry entry) throws IOException {
    try (InputStream stream = zip.getInputStream(entry)) {
      byte[] bytes = stream.readNBytes((int) entry.getSize());
      CRC32 checksum = new CRC32();
      checksum.update(bytes);
      if (checksum.getValue() != entry.getCrc()) {
        throw new ZipException("wrong checksum");
      }
      return bytes;
    }
  }

  /** ZipFile tells its causes apart only in its messages. */
  private static Reason reason(Path file, String message) {
    if (message.contains("encrypted")) {
      return Reason.ENCRYPTED;
    }
    if (message.contains("compression method")) {
      return Reason.UNKNOWN_COMPRESSION;
    }
    return isZip(file) ? Reason.DAMAGED : Reason.NOT_A_ZIP;
  }
}
