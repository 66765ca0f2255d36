# Machine-made from the English file of this name.

dialog-press-key = 지정할 키를 누르세요. Esc는 취소입니다.
dialog-press-button = 지정할 패드 버튼을 누르세요.
dialog-use-escape = Esc 사용

typing-letters =
    1 2 3 4 5 6 7 8 9 0
    ㅂ|ㅃ ㅈ|ㅉ ㄷ|ㄸ ㄱ|ㄲ ㅅ|ㅆ ㅛ ㅕ ㅑ ㅐ|ㅒ ㅔ|ㅖ
    ㅁ ㄴ ㅇ ㄹ ㅎ ㅗ ㅓ ㅏ ㅣ -
    ㅋ ㅌ ㅊ ㅍ ㅠ ㅜ ㅡ . : '
typing-more =
    ㄲ ㄸ ㅃ ㅆ ㅉ ㅒ ㅖ
    ㅘ ㅙ ㅚ ㅝ ㅞ ㅟ ㅢ
    ‘ ’ “ ” · … ₩
typing-letters-tab = 한글
typing-more-tab = ㄲㅘ
typing-letters-label = 한글
typing-more-label = 겹자모와 문장 부호
typing-latin-label = 영문
typing-signs-label = 숫자와 기호
typing-left = 커서 왼쪽
typing-right = 커서 오른쪽
typing-shift = Shift
typing-space = 공백
typing-erase = 지우기
