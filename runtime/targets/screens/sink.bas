SUB sink 3800 ' Lowers `start` past the missing squares of its column
              | Fait descendre `start` sous les cases manquantes de sa colonne
  WHILE cell(start)=wall AND start>={a1}+{stride}
    start=start-{stride}
  WEND
END SUB
