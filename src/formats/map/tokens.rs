//! Splits a map into words, brackets and quoted strings, skipping its `//` comments.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub text: &'a str,
    pub is_quoted: bool,
}

impl Token<'_> {
    pub fn is(&self, symbol: &str) -> bool {
        !self.is_quoted && self.text == symbol
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    /// The line number of the last token read.
    pub line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// Reads a texture's name, which may start with a brace or hold any bracket.
    pub fn texture_name(&mut self) -> Option<Token<'a>> {
        self.read_token(|byte| byte <= b' ')
    }

    fn skip_whitespace_and_comments(&mut self) {
        let bytes = self.rest.as_bytes();
        let mut at = 0;
        loop {
            match bytes[at..] {
                [b'/', b'/', ..] => {
                    at += bytes[at..].iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len() - at)
                }
                [byte, ..] if byte <= b' ' => (at, self.line) = (at + 1, self.line + usize::from(byte == b'\n')),
                _ => break,
            }
        }
        self.rest = &self.rest[at..];
    }

    fn read_token(&mut self, ends_a_word: impl Fn(u8) -> bool) -> Option<Token<'a>> {
        self.skip_whitespace_and_comments();
        let bytes = self.rest.as_bytes();
        let is_quoted = *bytes.first()? == b'"';
        let (start, end) = if is_quoted {
            let ends_a_line = |byte| matches!(byte, b'\r' | b'\n');
            // A backslash escapes a quote, unless it ends a Windows path.
            let is_last =
                |at: usize| bytes[at + 1..].iter().find(|&&byte| byte != b' ').is_none_or(|&byte| ends_a_line(byte));
            let closes =
                |&at: &usize| ends_a_line(bytes[at]) || bytes[at] == b'"' && (bytes[at - 1] != b'\\' || is_last(at));
            (1, (1..bytes.len()).find(closes).unwrap_or(bytes.len()))
        } else {
            (0, bytes.iter().position(|&byte| ends_a_word(byte)).unwrap_or(bytes.len()).max(1))
        };
        let token = Token { text: &self.rest[start..end], is_quoted };
        self.rest = &self.rest[end + usize::from(is_quoted && bytes.get(end) == Some(&b'"'))..];
        Some(token)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.read_token(|byte| byte <= b' ' || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'"'))
    }
}
