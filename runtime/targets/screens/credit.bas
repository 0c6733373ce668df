; The credit, in centred lines. A TAB to the left of the cursor starts a new one.
#each credit
#if goes_on
  TAB({column})"{text}"
#else
& [first:LOCATE#2,1,{row}:]PRINT#2,[indent:TAB({column})]"{text}"
#end
#end
