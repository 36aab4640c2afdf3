# Reads CTest's log, prints how many cmocka cases passed and failed, and names those skipped.
# A case that starts and never ends has crashed. A program that fails with no failed case, as for
# a leak, counts as one failure.

/^[0-9]+\/[0-9]+ Test: / { program = $3; open = 0 }
/\[ RUN      \] / { open++; running = 1 }
/\[       OK \] / { open--; passed++; running = 0 }
/\[  SKIPPED \] / && running { open--; running = 0; print "skipped " program ": " $NF >"/dev/stderr" }
/\[  FAILED  \] / { running = 0 }
/^Test (Failed|Fail Reason)/ { failed += open > 0 ? open : 1 }
END { print passed + 0, failed + 0 }
