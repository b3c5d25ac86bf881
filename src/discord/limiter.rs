//! serenity's limiter keeps a bucket for every interaction that it has ever answered.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serenity::all::Http;

pub async fn keep_pruned(http: &Http) -> Infallible {
    loop {
        tokio::time::sleep(Duration::from_secs(60)).await;
        prune(http).await;
    }
}

/// Drops the buckets that no request holds and that limit nothing any more.
async fn prune(http: &Http) {
    let Some(routes) = http.ratelimiter.as_ref().map(|limiter| limiter.routes()) else {
        return;
    };
    let (mut routes, now) = (routes.write().await, SystemTime::now());
    routes.retain(|_, bucket| {
        Arc::strong_count(bucket) > 1
            || bucket
                .try_lock()
                .is_ok_and(|it| it.reset().is_some_and(|reset| reset > now))
    });
    routes.shrink_to_fit();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn answered_interactions_leave_no_bucket_behind() {
        // No header can hold this token, so each request fails before it leaves the process.
        let http = Http::new("two\nlines");
        for id in 1..=1000 {
            let sent = http
                .create_interaction_response(id.into(), "token", &(), Vec::new())
                .await;
            assert!(matches!(
                sent,
                Err(serenity::Error::Http(
                    serenity::all::HttpError::InvalidHeader(_)
                ))
            ));
        }
        let routes = http.ratelimiter.as_ref().unwrap().routes();
        assert_eq!(routes.read().await.len(), 1000, "serenity no longer leaks");

        let _in_use = routes.read().await.values().next().cloned();
        prune(&http).await;
        assert_eq!(routes.read().await.len(), 1);
        assert!(routes.read().await.capacity() < 10);
    }
}
