//! An Ogg file is pages of packets, each cut into segments. The second packet of a Vorbis stream holds its tags and its
//! cover art. The pages of sound are not cut afresh, since each says at which sample it ends.

use std::collections::BTreeMap;

use symphonia::core::checksum::Crc32;
use symphonia::core::io::Monitor;

use super::{little_endian, set_u32};

// Offsets in a page's header, whose last byte is the number of segments.
const FLAGS: usize = 5;
const SERIAL: usize = 14;
const SEQUENCE: usize = 18;
const CHECKSUM: usize = 22;
const HEADER: usize = 27;

const CONTINUES_A_PACKET: u8 = 1;
const IS_FIRST: u8 = 2;

/// A segment of any other length ends its packet.
const FULL_SEGMENT: u8 = 255;

/// No encoder's name, no comments, and the closing bit.
const NO_COMMENTS: &[u8] = b"\x03vorbis\0\0\0\0\0\0\0\0\x01";

#[derive(Default)]
struct Stream {
    packets_read: usize,
    pages_written: usize,
}

pub fn strip(mut rest: &[u8]) -> Option<Vec<u8>> {
    let (mut out, mut streams) = (Vec::new(), BTreeMap::new());
    while let Some(page) = Page::take(&mut rest) {
        let serial = little_endian(page.header, SERIAL, 4)?;
        if page.header[FLAGS] & IS_FIRST != 0 && page.data.starts_with(b"\x01vorbis") {
            streams.insert(serial, Stream::default());
        }
        // A stream of another kind is a film, a cover or subtitles.
        if let Some(stream) = streams.get_mut(&serial) {
            out.extend(page.without_comments(stream)?);
        }
    }
    Some(out)
}

struct Page<'a> {
    header: &'a [u8],
    /// Of each segment.
    lengths: &'a [u8],
    data: &'a [u8],
}

impl<'a> Page<'a> {
    fn take(rest: &mut &'a [u8]) -> Option<Self> {
        let header = rest.split_off(..HEADER).filter(|header| header.starts_with(b"OggS"))?;
        let lengths = rest.split_off(..usize::from(header[HEADER - 1]))?;
        let data = rest.split_off(..lengths.iter().map(|&length| usize::from(length)).sum::<usize>())?;
        Some(Self { header, lengths, data })
    }

    /// Empty, if the page held only a part of the comments.
    fn without_comments(mut self, stream: &mut Stream) -> Option<Vec<u8>> {
        let (mut page, mut data) = (self.header.to_vec(), Vec::<u8>::new());
        if stream.packets_read == 1 {
            page[FLAGS] &= !CONTINUES_A_PACKET;
        }
        for &length in self.lengths {
            let (segment, ends_packet) = (self.data.split_off(..usize::from(length))?, length != FULL_SEGMENT);
            if stream.packets_read != 1 {
                page.push(length);
                data.extend(segment);
            } else if ends_packet {
                page.push(NO_COMMENTS.len() as u8);
                data.extend(NO_COMMENTS);
            }
            stream.packets_read += usize::from(ends_packet);
        }
        if page.len() == HEADER && !self.lengths.is_empty() {
            return Some(Vec::new());
        }
        page[HEADER - 1] = (page.len() - HEADER) as u8;
        page.extend(data);
        set_u32(&mut page, SEQUENCE, stream.pages_written)?;
        stream.pages_written += 1;
        page[CHECKSUM..CHECKSUM + 4].fill(0);
        let mut checksum = Crc32::new(0);
        checksum.process_buf_bytes(&page);
        page[CHECKSUM..CHECKSUM + 4].copy_from_slice(&checksum.crc().to_le_bytes());
        Some(page)
    }
}
