<dialogue><line>Halt!</line></dialogue>
