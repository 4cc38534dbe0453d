//! A search tree as a picture. The leaves stand side by side in the order of the search, and every
//! other node above the middle of its children.

use nqueens_core::Square;

use crate::tree::{NodeOutcome, Tree, TreeError, TreeNode};
use crate::words::{counted, escape};

/// The room for a leaf that says its square. All lengths are in pixels.
const LABELLED_PITCH: f64 = 38.0;
const LABELLED_RADIUS: f64 = 16.0;
/// A tree with more leaves than this is squeezed into their room, and its nodes become dots.
const MOST_LABELLED_LEAVES: f64 = 100.0;
/// Solutions stay visible however small the dots are.
const LEAST_SOLUTION_RADIUS: f64 = 4.0;
const LEVEL_HEIGHT: f64 = 64.0;
/// Room for the key.
const LEAST_WIDTH: f64 = 680.0;
const MARGIN: f64 = 24.0;
/// Room for the depths on the left.
const LEFT: f64 = 90.0;
/// Where the root is, below the title and the key.
const TOP: f64 = 140.0;

const STYLE: &str = "\
text{font:14px sans-serif;fill:#24211c}\
.title{font-size:20px;font-weight:bold}\
.depth{fill:#625c52}\
.nodes text{font-size:11px;text-anchor:middle}\
.edges{fill:none;stroke:#8a8478}\
.inner{fill:#fff;stroke:#625c52}\
.dead{fill:#fbdcdc;stroke:#b3141c}\
.solved{fill:#ffd84d;stroke:#0b5a32;stroke-width:2.5}";

impl Tree {
    /// The tree as an SVG picture with this title, and a key to its dead ends and solutions.
    pub fn to_svg(&self, title: &str) -> Result<String, TreeError> {
        let nodes = self.nodes()?;
        let layout = TreeLayout::new(nodes);
        let TreeLayout { width, height, .. } = layout;
        let title = escape(title);
        let parts = [
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">"#
            ),
            format!("<title>{title}</title><style>{STYLE}</style>"),
            format!(r#"<rect width="{width}" height="{height}" fill="white"/>"#),
            format!(r#"<text class="title" x="{MARGIN}" y="36">{title}</text>"#),
            layout.key(u64::from(self.is_solved_at_root)),
            layout.depths(),
            layout.edges(),
            layout.marks(),
            "</svg>\n".into(),
        ];
        Ok(parts.join("\n"))
    }
}

#[derive(Clone, Copy)]
struct NodePosition {
    x: f64,
    y: f64,
}

struct TreeLayout<'a> {
    nodes: &'a [TreeNode],
    /// By the number of the node, so the root's comes first.
    centres: Vec<NodePosition>,
    deepest: usize,
    is_labelled: bool,
    radius: f64,
    width: f64,
    height: f64,
}

impl<'a> TreeLayout<'a> {
    fn new(nodes: &'a [TreeNode]) -> Self {
        let leaves =
            nodes.iter().filter(|node| node.fate != NodeOutcome::GoesOn).count().max(1) as f64;
        let squeeze = (MOST_LABELLED_LEAVES / leaves).min(1.0);
        let pitch = LABELLED_PITCH * squeeze;
        let width = (LEFT + leaves * pitch + MARGIN).max(LEAST_WIDTH).ceil();
        let left = LEFT + (width - LEFT - MARGIN - leaves * pitch) / 2.0;

        // Going backwards, a node comes after all its children.
        let mut children: Vec<Option<(f64, f64)>> = vec![None; nodes.len() + 1];
        let mut centres = vec![NodePosition { x: 0.0, y: 0.0 }; nodes.len() + 1];
        let mut leaves_left = leaves;
        for number in (0..=nodes.len()).rev() {
            let x = match children[number] {
                Some((first, last)) => first.midpoint(last),
                None => {
                    leaves_left -= 1.0;
                    left + (leaves_left + 0.5) * pitch
                }
            };
            let node = number.checked_sub(1).map(|index| &nodes[index]);
            centres[number] = NodePosition { x, y: level(node.map_or(0, |node| node.depth)) };
            if let Some(node) = node {
                children[node.parent].get_or_insert((x, x)).0 = x;
            }
        }
        let deepest = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
        Self {
            nodes,
            centres,
            deepest,
            is_labelled: leaves <= MOST_LABELLED_LEAVES,
            radius: (LABELLED_RADIUS * squeeze).max(1.0),
            width,
            height: level(deepest) + 2.0 * MARGIN,
        }
    }

    fn key(&self, solutions_at_root: u64) -> String {
        let count = |wanted: fn(NodeOutcome) -> bool| {
            self.nodes.iter().filter(|node| wanted(node.fate)).count() as u64
        };
        let solutions =
            solutions_at_root + count(|fate| matches!(fate, NodeOutcome::Solution { .. }));
        let weights = self.nodes.iter().filter_map(|node| weight(node.fate));
        let weights = solutions_at_root + weights.sum::<u64>();
        let weighed = match weights == solutions {
            true => String::new(),
            false => format!(", counting as {weights}"),
        };
        let entries = [
            (NodeOutcome::GoesOn, counted(self.nodes.len() as u64, "queen") + " placed"),
            (NodeOutcome::DeadEnd, counted(count(|fate| fate == NodeOutcome::DeadEnd), "dead end")),
            (NodeOutcome::Solution { weight: 1 }, counted(solutions, "solution") + &weighed),
        ];
        let reading = match self.is_labelled {
            true => "Each node is a queen, as row,column. The search goes from left to right.",
            false => {
                "Each node is a queen; point at it for her square. The search goes left to right."
            }
        };
        let mut svg = format!(r#"<text x="{MARGIN}" y="62">{reading}</text>"#);
        for ((fate, words), x) in entries.into_iter().zip([34.0, 240.0, 410.0]) {
            svg += &mark(fate, NodePosition { x, y: 88.0 }, 9.0);
            svg += &format!(r#"<text x="{}" y="93">{words}</text>"#, x + 16.0);
        }
        svg
    }

    fn depths(&self) -> String {
        let label = |depth: usize| {
            let words = if depth == 0 { "start".into() } else { format!("queen {depth}") };
            format!(r#"<text class="depth" x="12" y="{}">{words}</text>"#, level(depth) + 5.0)
        };
        (0..=self.deepest).map(label).collect()
    }

    fn edges(&self) -> String {
        let edge = |(node, to): (&TreeNode, &NodePosition)| {
            let from = self.centres[node.parent];
            format!("M{:.1} {}L{:.1} {}", from.x, from.y, to.x, to.y)
        };
        let path: String = self.nodes.iter().zip(&self.centres[1..]).map(edge).collect();
        format!(r#"<path class="edges" d="{path}"/>"#)
    }

    fn marks(&self) -> String {
        let mut svg =
            format!(r#"<g class="nodes">{}"#, mark(NodeOutcome::GoesOn, self.centres[0], 5.0));
        for (node, &centre) in self.nodes.iter().zip(&self.centres[1..]) {
            let NodePosition { x, y } = centre;
            let Square { row, column } = node.square;
            let (class, words) = match node.fate {
                NodeOutcome::GoesOn => ("node", ""),
                NodeOutcome::DeadEnd => ("node dead-end", ": a dead end"),
                NodeOutcome::Solution { .. } => ("node solution", ": a solution"),
            };
            svg += &format!("\n<g class=\"{class}\"><title>{}{words}</title>", node.square);
            svg += &mark(node.fate, centre, self.radius);
            if self.is_labelled {
                svg += &format!(r#"<text x="{x:.1}" y="{}">{row},{column}</text>"#, y + 4.0);
            }
            if let Some(weight) = weight(node.fate).filter(|&weight| weight != 1) {
                svg += &format!(r#"<text x="{x:.1}" y="{}">×{weight}</text>"#, y + 32.0);
            }
            svg += "</g>";
        }
        svg + "</g>"
    }
}

fn level(depth: usize) -> f64 {
    TOP + depth as f64 * LEVEL_HEIGHT
}

fn weight(fate: NodeOutcome) -> Option<u64> {
    match fate {
        NodeOutcome::Solution { weight } => Some(weight),
        _ => None,
    }
}

/// A dead end is square and a solution has a thick ring, so that neither depends on colour.
fn mark(fate: NodeOutcome, NodePosition { x, y }: NodePosition, radius: f64) -> String {
    let circle = |class, radius: f64| {
        format!(r#"<circle class="{class}" cx="{x:.1}" cy="{y}" r="{radius:.1}"/>"#)
    };
    match fate {
        NodeOutcome::GoesOn => circle("inner", radius),
        NodeOutcome::Solution { .. } => circle("solved", radius.max(LEAST_SOLUTION_RADIUS)),
        NodeOutcome::DeadEnd => {
            let side = 1.8 * radius;
            let (x, y) = (x - side / 2.0, y - side / 2.0);
            format!(
                r#"<rect class="dead" x="{x:.1}" y="{y:.1}" width="{side:.1}" height="{side:.1}"/>"#
            )
        }
    }
}
