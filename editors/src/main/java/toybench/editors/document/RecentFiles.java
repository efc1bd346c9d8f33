package toybench.editors.document;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import toybench.engine.document.DocumentType;

/** The files that editors last opened or saved, newest first. */
public record RecentFiles(List<String> files) {
  public static final DocumentType<RecentFiles> TYPE =
      new DocumentType<>("toybench/recent", 1, RecentFiles.class);
  public static final RecentFiles NONE = new RecentFiles(List.of());

  private static final int MOST = 10;

  public RecentFiles with(Path file) {
    String newest = file.toAbsolutePath().normalize().toString();
    return new RecentFiles(
        Stream.concat(Stream.of(newest), files.stream()).distinct().limit(MOST).toList());
  }

  /** Those that are still there. */
  public List<Path> present() {
    return files.stream().map(File::new).filter(File::isFile).map(File::toPath).toList();
  }
}
