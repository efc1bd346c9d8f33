package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.jcodec.common.Codec;
import org.jcodec.common.DemuxerTrackMeta;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.io.SeekableByteChannel;
import org.jcodec.containers.mp4.demuxer.MP4Demuxer;
import org.junit.jupiter.api.Test;
import toybench.engine.document.UserFiles;
import toybench.games.monsterblock.rules.Layout;
import toybench.ui.fx.FxThread;

class SharingTest extends WindowTest {
  @Test
  void aCopiedLinkOpensTheSameBlockOnTheShippedRulesWithTheScoreToBeat() {
    openGame();
    click("#random-block");
    playShortRound();
    Layout block = round().city().layout();
    long score = round().score();
    click("#share-link");
    assertThat(FxThread.call(() -> Clipboard.getSystemClipboard().getString()))
        .isEqualTo("toybench://monster-block?block=" + block.block() + "&beat=" + score);

    writePack("\"stomp\": {\"damage\": 9}");
    restartApp();
    push(KeyCode.CONTROL, KeyCode.V);
    awaitGame();
    assertThat(round().city().layout()).isEqualTo(block);
    assertThat(text("#pitch").replace(",", "")).contains("Beat " + score);
    playShortRound();
    assertThat(text("#verdict")).startsWith("A tie");
  }

  @Test
  void aDamagedLinkSaysWhatIsWrongWithIt() {
    interact(() ->
        Clipboard.getSystemClipboard()
            .setContent(Map.of(DataFormat.PLAIN_TEXT, "toybench://monster-block?block=1x&beat=5")));
    click("#paste-link");
    assertThat(notices()).singleElement().asString().contains("damaged", "block is \"1x\"");
    assertThat(shell.session()).isEmpty();
  }

  @Test
  void allFiveTripoLinksCarryTheirValuesAndTheUsageLogTellsTheStory() throws IOException {
    openGame();
    click("#tripo-header_logo");
    click("#tripo-hero_create");
    click("#tripo-footer_logo");
    click("#monster-bolt");
    startRound();
    tap(KeyCode.R);
    tap(KeyCode.ESCAPE);
    click("#tripo-pause_create");
    click("#restart");
    tap(KeyCode.R);
    finishRound();
    click("#tripo-result_create");
    click("#share-link");
    String prefix =
        "https://www.tripo3d.ai/?utm_source=monster_block&utm_medium=referral&utm_campaign=monster_block_game&utm_content=";
    assertThat(shown)
        .containsExactlyElementsOf(
            Stream.of("header_logo", "hero_create", "footer_logo", "pause_create", "result_create")
                .map(place -> URI.create(prefix + place))
                .toList());

    desktopOpens = false;
    click("#tripo-result_create");
    assertThat(FxThread.call(() -> Clipboard.getSystemClipboard().getString()))
        .isEqualTo(prefix + "result_create");
    assertThat(notices())
        .contains(
            "No web browser could be opened, so the address was copied: "
                + prefix
                + "result_create");

    restartApp();
    assertThat(Files.readAllLines(home().usageLog()).stream().map(line -> line.split("\"")[3]))
        .containsSubsequence(
            "screen_view",
            "tripo_click",
            "monster_chosen",
            "round_started",
            "action_first_used",
            "restart",
            "round_result",
            "share")
        .containsOnlyOnce("action_first_used");
  }

  @Test
  void theScorecardIs1080By1350() throws IOException {
    openGame();
    playShortRound();
    click("#share-card");
    click("#export-copy");
    BufferedImage card = ImageIO.read(exported("png").toFile());
    assertThat(List.of(card.getWidth(), card.getHeight())).containsExactly(1080, 1350);
    assertThat(folder.resolve(exported("png").getFileName()))
        .hasSameBinaryContentAs(exported("png"));
  }

  @Test
  void aVideoHasEveryFrameOfTheRoundAndIsPreviewed() throws IOException {
    writePack("\"round\": {\"seconds\": 1}");
    openGame();
    playShortRound();
    click("#share-video");
    await("the video", () -> shows(".video-preview"));
    try (SeekableByteChannel file = NIOUtils.readableChannel(exported("mp4").toFile())) {
      DemuxerTrackMeta video = MP4Demuxer.createMP4Demuxer(file).getVideoTrack().getMeta();
      assertThat(video.getCodec()).isEqualTo(Codec.H264);
      assertThat(video.getTotalFrames()).isEqualTo(30);
      assertThat(video.getTotalDuration()).isEqualTo(1.0);
    }
  }

  @Test
  void theWindowAnswersWhileAVideoIsMadeAndCancelLeavesNoFile() {
    openGame();
    playShortRound();
    click("#share-video");
    await("progress", () -> !text("#video-status").startsWith("0%"));
    click("#video-cancel");
    await("the dialog to close", () -> !shows("#video-progress"));
    await("the unfinished file to go", () -> home().exports().toFile().list().length == 0);
  }

  @Test
  void whenNoVideoCanBeMadeItSaysWhyAndOffersTheReplay() {
    UserFiles.save(home().exports(), new byte[0]);
    openGame();
    playShortRound();
    click("#share-video");
    click("#save-replay");
    assertThat(
            Cli.run(folder, "replay", folder.resolve(exported("json").getFileName()), "--verify")
                .exit())
        .isZero();
  }

  private void playShortRound() {
    startRound();
    tap(KeyCode.R);
    finishRound();
  }

  private Path exported(String extension) {
    return home()
        .exports()
        .resolve(
            "monster-block-" + session().setup().seed() + "-" + round().score() + "." + extension);
  }
}
