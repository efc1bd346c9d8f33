package toybench.engine.content;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.stream.Stream;
import toybench.engine.document.UserFiles;
import toybench.engine.json.Problem;

/** A pack's files with one more, which lies somewhere else but counts as the pack's own. */
record GuestFile(PackFiles host, String guestName, Path guest) implements PackFiles {
  @Override
  public Path folder() {
    return host.folder();
  }

  @Override
  public boolean exists() {
    return host.exists();
  }

  @Override
  public Path path(String name) {
    return name.equals(guestName) ? guest : host.path(name);
  }

  @Override
  public NavigableSet<String> list() throws IOException {
    NavigableSet<String> names = host.list();
    names.add(guestName);
    return names;
  }

  @Override
  public List<Problem> problems() throws IOException {
    return host.problems();
  }

  @Override
  public boolean has(String name) {
    return name.equals(guestName) || host.has(name);
  }

  @Override
  public Optional<Path> file(String name) {
    return name.equals(guestName) ? Optional.of(guest) : host.file(name);
  }

  @Override
  public byte[] read(String name, int maxMegabytes) {
    return name.equals(guestName)
        ? UserFiles.read(guest, maxMegabytes)
        : host.read(name, maxMegabytes);
  }

  @Override
  public Path target(String name) {
    return name.equals(guestName) ? guest : host.target(name);
  }

  @Override
  public List<Path> watched() throws IOException {
    return Stream.concat(host.watched().stream(), Stream.of(guest)).toList();
  }
}
