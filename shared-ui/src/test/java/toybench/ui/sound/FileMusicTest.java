package toybench.ui.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileMusicTest {
  @TempDir Path pack;

  @Test
  void aMissingFileIsReportedOnce() {
    assertThat(failuresOf(pack.resolve("theme.mp3")))
        .containsExactly("theme.mp3 cannot be played: there is no such file.");
  }

  @Test
  void anotherKindOfFileIsRefusedWithTheKindsAllowed() throws IOException {
    assertThat(failuresOf(Files.writeString(pack.resolve("theme.ogg"), "OggS")))
        .singleElement()
        .asString()
        .contains("theme.ogg", "MP3, WAV, AIFF or M4A");
  }

  @Test
  void aDamagedFileIsReportedInPlainWords() throws IOException {
    assertThat(failuresOf(Files.write(pack.resolve("my theme.WAV"), new byte[100])))
        .singleElement()
        .asString()
        .contains("my theme.WAV", "damaged")
        .doesNotContain("Exception");
  }

  private static List<String> failuresOf(Path file) {
    List<String> failures = new ArrayList<>();
    try (FileMusic music = FileMusic.play(file, 1, failures::add)) {
      music.setVolume(0.5);
    }
    return failures;
  }
}
