//! What each of the editor's views is given.

use super::review::Review;
use super::standings::Standings;
use super::state::Editor;
use crate::ui::widgets::Kit;

#[derive(Clone, Copy)]
pub struct Context<'a, 'w> {
    pub kit: &'a Kit<'w>,
    pub editor: &'a Editor,
    pub review: &'a Review,
    pub standings: &'a Standings,
}
