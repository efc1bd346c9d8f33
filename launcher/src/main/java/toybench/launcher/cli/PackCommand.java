package toybench.launcher.cli;

import picocli.CommandLine.Command;

@Command(
    name = "pack",
    description = "Exports a pack as one zip, or adds someone's zip to your own pack.",
    subcommands = {PackExportCommand.class, PackAddCommand.class})
final class PackCommand {}
