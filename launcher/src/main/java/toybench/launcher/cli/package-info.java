/** The command line. Exit 0 means yes, 1 means no, and 2 means bad input, with a plain message. */
package toybench.launcher.cli;
